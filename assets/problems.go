package assets

import (
	"embed"
	"io/fs"
	"strings"
)

//go:embed problems/*.csp
var problemFiles embed.FS

// problems returns the example problems. Each file opens with two comments: its title,
// and what it shows.
func problems() (list []Example) {
	names, _ := fs.Glob(problemFiles, "problems/*.csp")
	for _, name := range names {
		text, _ := problemFiles.ReadFile(name)
		lines := strings.Split(string(text), "\n")
		comment := func(line int) string { return strings.Trim(lines[line], "# \r") }
		list = append(list, Example{Title: comment(0), About: comment(1), Source: string(text)})
	}
	return list
}
