package exports_test

import (
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/require"

	"backtrack/assets"
	"backtrack/engine/document"
	"backtrack/gui/kit"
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

func TestSlidesWaitForARangeThatCanBeExported(t *testing.T) {
	a := open(t, queensOf(4))
	a.Choose("File", "Export", "Slides")
	steps := a.Window.Canvas().Focused().(*kit.Entry)
	steps.SetText("9-3")
	a.Click("Export…")
	a.See("run backwards")
	steps.SetText("3-9")
	steps.TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn})
	require.Equal(t, "4 queens steps 3-9.pdf", a.Window.Canvas().Focused().(*kit.Entry).Text)
}
