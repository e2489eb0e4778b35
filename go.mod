module backtrack

go 1.26.0

require (
	eliasnaur.com/font v0.0.0-20230308162249-dd43949cb42d // indirect
	fyne.io/fyne/v2 v2.7.1 // indirect
	golang.org/x/image v0.49.0 // indirect
)
