package export

import (
	"path/filepath"
	"strings"

	"backtrack/engine/document"
)

// Title returns the heading of a document that was read from a file, whose path may
// be empty. A problem has no title or size of its own, so it goes by the file's name.
func Title(doc document.Document, path string) string {
	if doc.Kind == document.Problem && doc.Title == "" && path != "" && path != "-" {
		doc.Title = strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
	}
	return doc.Heading()
}
