// Empty is the yardstick for start-up and idling: a Fyne window of Backtrack's size
// with nothing in it.
package main

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"fyne.io/fyne/v2/widget"
)

func main() {
	window := app.New().NewWindow("Empty")
	window.SetContent(widget.NewLabel(""))
	window.Resize(fyne.NewSize(1220, 684))
	window.ShowAndRun()
}
