package assets

import (
	_ "embed" // for the notices
	"strings"
)

//go:generate sh ../scripts/notices

//go:embed notices.txt
var notices string

// A Notice is the licence of a library or a font that is built into the program.
type Notice struct{ Name, Text string }

// Notices returns the sections of notices.txt, which every package also carries.
func Notices() []Notice {
	var all []Notice
	for _, section := range strings.Split(notices, "\n==> ")[1:] {
		name, text, _ := strings.Cut(section, " <==\n")
		all = append(all, Notice{name, strings.Trim(text, "\n")})
	}
	return all
}
