package gui_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"backtrack/assets"
	"backtrack/engine/board"
	"backtrack/engine/document"
	"backtrack/gui/guitest"
	"backtrack/gui/tab"
)

const ordered = `variables(["Ann", "Bob"], [1, 2])
constraint(lambda a, b: a < b, ["Ann", "Bob"], label = "Ann is first")
`

// write types into the text field that has the focus.
func (a app) write(text string) {
	field := a.UI.Window.Canvas().Focused()
	for _, r := range text {
		if r == '\n' {
			field.TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn})
		} else {
			field.TypedRune(r)
		}
	}
}

// editProblem opens a text, and puts the cursor at its end.
func (a app) editProblem(source string) {
	a.Open(document.FromSource(source))
	a.Press(fyne.KeyReturn)
	a.UI.Window.Canvas().Focused().TypedKey(&fyne.KeyEvent{Name: fyne.KeyPageDown})
}

func (a app) graph() board.Problem { return a.Workspace(document.Problem).Shown().(board.Problem) }

func (a app) wantSource(want string) {
	a.tb.Helper()
	if got := a.Workspace(document.Problem).Document().Source; got != want {
		a.tb.Fatalf("the text is %q, want %q", got, want)
	}
}

func TestEachProblemExampleGetsAVerdict(t *testing.T) {
	a := start(t)
	a.Choose("View", "Problems")
	for _, example := range assets.Examples(document.Problem) {
		a.Choose("Examples", example.Title)
		a.Until(example.Title, func() bool { return a.Workspace(document.Problem).Finding() != nil })
		a.wantSource(example.Document().Source)
	}
}

func TestAProblemFollowsTheTyping(t *testing.T) {
	a := start(t)
	a.editProblem(ordered)
	a.See("Exactly one solution 2 variables, 1 constraint")
	a.write(`variables(["Cy"], [1, 2]`)
	a.See("A mistake on line 3")
	if nodes := a.graph().Nodes(); !slices.Equal(nodes, []string{"Ann", "Bob"}) {
		t.Errorf("the last good graph became %v", nodes)
	}
	a.write(")")
	a.See("Several solutions 3 variables")
	a.Choose("Edit", "Undo")
	a.See("A mistake on line 3")
	a.Choose("Edit", "Undo")
	a.See("Exactly one solution")
	a.wantSource(ordered)
	a.write("if True:\npass")
	a.Choose("Edit", "Redo")
	a.wantSource(ordered + "if True:\n    pass")
}

func TestWhyAProblemHasNoSolution(t *testing.T) {
	a := start(t)
	a.Open(document.FromSource(ordered + `constraint(lambda a: a > 0, ["Ann"], label = "harmless")
constraint(lambda b: b == 1, ["Bob"], label = "Bob is first")`))
	a.Click("Why not?")
	a.See("Ann is first")
	if !a.Shows("Bob is first") || a.Shows("harmless") {
		t.Errorf("the sheet reads: %s", a.Text())
	}
}

func TestAProblemFileIsSavedAsItsText(t *testing.T) {
	path := filepath.Join(t.TempDir(), "queue.csp")
	if err := os.WriteFile(path, []byte(ordered), 0o600); err != nil {
		t.Fatal(err)
	}
	a := start(t)
	a.OpenFile(path)
	a.See("Exactly one solution 2 variables")
	a.Press(fyne.KeyReturn)
	a.write("# A queue\n")
	a.Choose("File", "Save")
	a.See("Saved queue.csp.")
	if saved, err := os.ReadFile(path); string(saved) != "# A queue\n"+ordered {
		t.Errorf("the file holds %q (%v)", saved, err)
	}
}

func TestARunawayProblemIsRefusedAgainFromTheAutosave(t *testing.T) {
	for _, line := range []string{
		"x = [0] * 1000000000",
		"for i in range(1000000000): pass",
		`constraint(lambda a: 1 // (a - 1), ["Ann"])`,
	} {
		folder := t.TempDir()
		a := start(t)
		a.Resume(folder)
		a.Open(document.FromSource(ordered + line))
		a.See("A mistake")
		a.Close()

		a = start(t)
		a.Resume(folder)
		a.See("A mistake")
		a.wantSource(ordered + line)
		a.Close()
	}
}

func TestAProblemComesBackAsItWasLeft(t *testing.T) {
	folder := t.TempDir()
	a := start(t)
	a.Resume(folder)
	a.Open(document.FromSource(ordered))
	a.See("Exactly one solution 2 variables")
	a.Click("Step")
	a.Until("a step", func() bool { return a.Workspace(document.Problem).Step() == 1 })
	pad := a.At(0.2, 0.5)
	words := a.Words()
	node := words[slices.IndexFunc(words, func(w guitest.Word) bool { return w.Text == "Bob" && w.Owner == pad })]
	hold := guitest.Grab(pad, node.At.X/pad.Size().Width, node.At.Y/pad.Size().Height)
	hold.DragTo(2, 2)
	hold.Release()
	a.Close()

	a = start(t)
	a.Resume(folder)
	a.Until("the step", func() bool { return a.Workspace(document.Problem).Step() == 1 })
	if at := a.graph().Positions["Bob"]; at.X != 1 || at.Y != 1 {
		t.Errorf("the node that was dragged to the corner is at %v", at)
	}
	a.Press(fyne.KeyReturn)
	a.write("# typed last\n")
	a.Close()

	a = start(t)
	a.Resume(folder)
	a.wantSource("# typed last\n" + ordered)
	a.Close()
}

func TestATextTooLongToEditIsKeptWhole(t *testing.T) {
	source := ordered + strings.Repeat("# more\n", 600)
	a := start(t)
	a.Open(document.FromSource(source))
	a.Workspace(document.Problem).SetMode(tab.Edit)
	a.See("Exactly one solution")
	a.See("up to 300 lines")
	a.Workspace(document.Problem).Settle()
	a.wantSource(source)
}
