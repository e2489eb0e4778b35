package format

import (
	"io"
	"path/filepath"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"backtrack/engine/csp/script"
	"backtrack/engine/document"
)

// ProblemExtension ends the name of a problem file, which is never known by its content.
const ProblemExtension = ".csp"

// IsProblem reports whether a file's name is that of a problem.
func IsProblem(name string) bool { return strings.EqualFold(filepath.Ext(name), ProblemExtension) }

// NewFileReader is [NewReader] for a file that has a name, and so may be a problem.
func NewFileReader(name string, in io.Reader) *Reader {
	r := NewReader(in)
	r.problem = IsProblem(name)
	return r
}

// ReadProblem reads the text of a problem file, and does not run it.
func ReadProblem(in io.Reader) (document.Document, error) {
	decoded := transform.NewReader(in, unicode.BOMOverride(transform.Nop))
	text, err := io.ReadAll(io.LimitReader(decoded, script.MaxSource+1))
	doc := document.FromSource(string(text))
	switch {
	case err != nil:
		return doc, err
	case len(text) > script.MaxSource:
		return doc, script.ErrTooLong
	case strings.Contains(doc.Source, "\x00"):
		return doc, ErrBinary
	}
	return doc, doc.Validate()
}

// readProblem takes the whole input as one item.
func (r *Reader) readProblem() {
	doc, err := ReadProblem(r.source.in)
	r.err = err
	if err == nil {
		batch := r.scanner.ledger.batch
		batch.Items = append(batch.Items, Item{Document: doc, Line: 1})
		r.err = io.EOF
	}
}
