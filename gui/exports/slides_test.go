package exports_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"backtrack/assets"
	"backtrack/engine/document"
)

func TestInspectorsAndSlidesWriteTheirFiles(t *testing.T) {
	a := open(t, queensOf(4))
	a.export("Inspector", "tree", "SVG", "Export…")
	require.Contains(t, string(a.exported("tree.svg")), ">Checks have cut 18 of 26 branches<")
	a.export("Inspector", "race", "Race", "Export…")
	require.Contains(t, string(a.exported("race.svg")), ">Propagation<")
	a.export("Inspector", "heat", "Heat map", "PDF", "Export…")
	require.Contains(t, string(a.exported("heat.pdf")), "960.00 540.00")
	a.export("Slides", "slides", "Sentence", "Export…")
	require.Contains(t, string(a.exported("slides.pdf")), "/Count 21")
}

func TestAProblemIsTitledAfterItsExample(t *testing.T) {
	example := assets.Examples(document.Problem)[1]
	a := open(t, example.Document())
	a.Choose("File", "Export", "Inspector")
	a.See("Export an inspector")
	a.Click("Cancel")
	a.export("Inspector", "graph", "SVG", "Export…")
	require.Contains(t, string(a.exported("graph.svg")), "<title>"+example.Title+"</title>")
}
