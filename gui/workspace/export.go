package workspace

import (
	"cmp"
	"strings"

	"backtrack/assets"
	"backtrack/engine/document"
	"backtrack/engine/export"
	"backtrack/gui/exports"
	"backtrack/gui/inspect"
)

// exportTitle is the document's heading. A problem is named after its file, or else
// after the example whose first line it has.
func (w *Workspace) exportTitle() string {
	doc := w.Document()
	path := w.Version().Origin.Path
	if doc.Kind == document.Problem && path == "" {
		opening, _, _ := strings.Cut(doc.Source, "\n")
		for _, example := range assets.Examples(doc.Kind) {
			if strings.HasPrefix(example.Source, opening+"\n") {
				doc.Title = cmp.Or(doc.Title, example.Title)
			}
		}
	}
	return export.Title(doc, path)
}

func (w *Workspace) inspected() exports.Inspected {
	panel := w.layout.inspector
	shown := map[inspect.Tab]exports.Inspector{
		inspect.TreeTab: exports.Tree, inspect.RaceTab: exports.Race, inspect.HeatTab: exports.Heat,
	}
	inspected := exports.Inspected{Shown: shown[panel.Tab()], Race: panel.Race.Chart()}
	inspected.Tree, inspected.TreeSize = panel.FoldedTree()
	return inspected
}
