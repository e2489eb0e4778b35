// Package listing holds each strategy as a short recursive program, and says which
// of its lines makes each step. The programs call named helpers, so one serves
// every puzzle.
package listing

import (
	"bytes"
	"embed"
	"slices"
	"strings"
	"text/template"

	"backtrack/engine"
	"backtrack/engine/search"
)

// In the files, a line ends with " @" and the kinds of step that it makes.
//
//go:embed text
var files embed.FS

// A Language is a programming language.
type Language uint8

// The languages.
const (
	Go Language = iota
	Python
)

// Languages lists the languages.
func Languages() []Language { return []Language{Go, Python} }

// String returns the language's name.
func (l Language) String() string { return [...]string{"Go", "Python"}[l] }

// A Listing is a program that defines solve.
type Listing struct {
	Lines []string
	kinds [][]string // for each line, the steps that it makes
}

// Of returns the listing of a strategy.
func Of(strategy engine.Strategy, language Language) Listing {
	name := "text/" + strategy.Listing() + "." + strings.ToLower(language.String()) + ".txt"
	text, _ := files.ReadFile(name) // compiled in
	if switches, ok := strategy.Switches(); ok {
		text = fill(text, switches)
	}
	var l Listing
	for line := range strings.Lines(string(text)) {
		code, kinds, _ := strings.Cut(line, " @")
		l.Lines = append(l.Lines, strings.TrimRight(code, " \r\n"))
		l.kinds = append(l.kinds, strings.Fields(kinds))
	}
	return l
}

// fill writes out a template of the program that follows the switches.
func fill(text []byte, switches engine.Switches) []byte {
	var program bytes.Buffer
	parsed := template.Must(template.New("").Funcs(template.FuncMap{"split": strings.Fields}).Parse(string(text)))
	_ = parsed.Execute(&program, switches) // tested for all switches
	return program.Bytes()
}

// Text returns the program.
func (l Listing) Text() string { return strings.Join(l.Lines, "\n") + "\n" }

// Line returns the index of the line that makes a kind of step. Rules may make
// steps that their strategy's listing has no line for; those get the line that
// comes nearest in meaning.
func (l Listing) Line(kind search.Kind) int {
	line := slices.IndexFunc(l.kinds, func(kinds []string) bool { return slices.Contains(kinds, kind.String()) })
	switch {
	case line >= 0:
		return line
	case kind == search.Start:
		return 0
	case kind == search.Force || kind.Minor():
		return l.Line(search.Place)
	default:
		return l.Line(search.DeadEnd)
	}
}
