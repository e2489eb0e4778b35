package lesson_test

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/require"

	"backtrack/assets"
	"backtrack/engine/document"
	"backtrack/engine/search"
	"backtrack/gui"
	"backtrack/gui/guitest"
	"backtrack/gui/kit"
	"backtrack/gui/lesson"
	"backtrack/gui/lesson/course"
	"backtrack/gui/tab"
)

// learn opens the whole window on a page of the Learn tab.
func learn(t *testing.T, id string) (*guitest.Rig, *course.Course) {
	rig, _, c := openWindow(t, id)
	return rig, c
}

func openWindow(t *testing.T, id string) (*guitest.Rig, *gui.Window, *course.Course) {
	rig := guitest.New(t)
	window := gui.NewWindow(rig.App, rig.Post)
	rig.Window = window.UI.Window
	t.Cleanup(window.Close)
	c, err := course.Load(assets.Lesson(), nil)
	require.NoError(t, err)
	rig.Choose("View", "Learn")
	rig.See(c.Pages[0].Title)
	for range c.Index(id) {
		rig.Choose("View", "Next page")
	}
	return rig, window, c
}

// squeeze leaves of a text only what is the same in its source and on screen.
func squeeze(text string) string {
	return strings.NewReplacer("*", "", "`", "", "^", "", " ", "", "\n", "").Replace(text)
}

func read(rig *guitest.Rig, text string) {
	rig.Until(text, func() bool { return strings.Contains(squeeze(rig.Text()), squeeze(text)) })
}

func TestShowMeReachesEveryCueOfEveryPage(t *testing.T) {
	rig, c := learn(t, "maze")
	for _, page := range c.Pages {
		read(rig, page.Title+page.Text)
		for variant, d := range page.Demos {
			for i, cue := range d.Cues {
				if variant+i > 0 && !page.Game {
					rig.Click("Show me")
				}
				if i == 0 || !page.Game {
					read(rig, cue.Text(false))
				}
			}
		}
		for i, option := range page.Options {
			rig.Type(fmt.Sprint(i + 1))
			read(rig, option.Text+option.Reply)
		}
		rig.Choose("View", "Next page")
	}
	rig.See(fmt.Sprintf("%d of %[1]d pages and questions done", len(c.Pages)))
	rig.Choose("View", "Start the course again")
	rig.Choose("View", "Chapter", "2.")
	rig.See("0 of")
}

func TestPageUpUndoesPageDownThroughTheWholeCourse(t *testing.T) {
	rig, c := learn(t, "maze")
	rig.Press(fyne.KeyF5)
	var shown []string // after each press
	for _, page := range c.Pages {
		for _, d := range page.Demos {
			s, err := d.Subject.Strategies().Start(d.Strategy())
			require.NoError(t, err)
			for _, step := range d.Stops {
				for s.Peek().Steps < step {
					search.Next(s)
				}
				if last := s.Peek().Last; page.Game && last.Kind.HasCell() {
					shown = append(shown, page.Text+c.Explain(d, last))
				} else {
					shown = append(shown, page.Text+d.CueAt(step).Say)
				}
			}
		}
		if len(page.Options) > 0 {
			shown = append(shown, page.Options[0].Text)
		}
		for _, option := range page.Options {
			if option.Right || page.Ask == "" {
				shown = append(shown, option.Reply)
			}
		}
	}
	see := func(i int) { read(rig, shown[i]) }
	for i := 1; i < len(shown); i++ {
		rig.Press(fyne.KeyPageDown)
		see(i)
	}
	for i := len(shown) - 2; i >= 0; i-- {
		rig.Press(fyne.KeyPageUp)
		see(i)
	}
	for range len(shown) - 1 { // faster than the search can answer
		rig.Press(fyne.KeyPageDown)
	}
	see(len(shown) - 1)
	rig.Press(fyne.KeyEscape)
	rig.See("pages and questions done")
}

func TestBeingTheSolver(t *testing.T) {
	rig, _ := learn(t, "predict")
	move := func(digit, reply string, arrows ...fyne.KeyName) {
		rig.Press(arrows...)
		rig.Click(digit)
		read(rig, reply)
	}
	move("4", "First click the cell")
	move("4", "Not that cell", fyne.KeyRight)
	move("1", "that row already has a 1", fyne.KeyRight)
	move("Back up", "Not yet")
	move("4", "Right. 4 is the lowest")
	for range 3 {
		rig.Click("Show me")
	}
	read(rig, "The solver wrote 1 in row 3, column 2")
	rig.Click("Back up")
	read(rig, "so the latest guess is erased")
	rig.See("Right first time: 1 of 2")
	move("1", "Already tried", fyne.KeyDown, fyne.KeyDown, fyne.KeyLeft)
	move("2", "Right. 2 is the lowest")
	for range 4 {
		rig.Click("Show me")
	}
	read(rig, "You have just run the algorithm by hand")
}

func TestOpenInTheSolver(t *testing.T) {
	rig, _ := learn(t, "bug-undo")
	rig.Press(fyne.KeyS)
	rig.Click("Open in the solver")
	rig.See("Exactly one solution")
	rig.Choose("Edit", "Copy")
	require.Equal(t, "34..2..44...13..", rig.App.Clipboard().Content())
}

func TestOpenInTheSolverKeepsThePresentationTheStrategyAndTheStep(t *testing.T) {
	rig, window, c := openWindow(t, "mrv")
	after := c.Pages[c.Index("mrv")].Demos[1]
	window.Workspace(document.Sudoku).SetMode(tab.Edit)
	rig.Press(fyne.KeyF5, fyne.KeyS, fyne.KeyReturn)
	read(rig, after.Cues[1].Say)
	rig.Choose("Board", "Open in the solver")
	solver := window.Workspace(document.Sudoku)
	step := int64(after.Cues[1].Facts.Steps)
	require.Positive(t, step)
	rig.Until("the same step", func() bool { return solver.Run.Frame().Steps == step })
	require.Equal(t, after.Strategy(), solver.Run.Strategy())
	require.Equal(t, tab.Watch, solver.Mode())
	require.True(t, solver.Presenting())
}

// alone shows a lesson with no window round it.
func alone(t *testing.T, progress course.Progress) (*guitest.Rig, *lesson.Page) {
	rig := guitest.New(t)
	rig.Window = rig.App.NewWindow("")
	page := lesson.New(kit.NewUI(rig.App, rig.Window, rig.Post), func(lesson.Handover) {})
	page.SetProgress(progress)
	require.Equal(t, progress, page.Progress())
	rig.Window.SetContent(page.Content())
	rig.Window.Resize(fyne.NewSize(1220, 610))
	t.Cleanup(page.Leave)
	return rig, page
}

func TestProgressAndOwnInputAreRemembered(t *testing.T) {
	rig, page := alone(t, course.Progress{Page: "subsets", Done: []string{"a-page-of-another-release"}})
	var stored []byte
	page.OnChange = func() { stored, _ = json.Marshal(page.Progress()) }
	rig.Click("Edit the input…")
	entry := rig.Window.Canvas().Focused().(*kit.Entry)
	entry.SetText("fig fig")
	rig.See("“fig” is there twice")
	rig.Click("Use it")
	require.Nil(t, stored)
	entry.SetText("fig {{.x}} *")
	rig.Click("Use it")
	read(rig, "This is your own input")
	rig.Click("Next page")
	require.JSONEq(t, `{
		"page": "permutations",
		"done": ["a-page-of-another-release", "subsets"],
		"inputs": {"subsets": "fig {{.x}} *"}
	}`, string(stored))

	var progress course.Progress
	require.NoError(t, json.Unmarshal(stored, &progress))
	rig, page = alone(t, progress)
	rig.Click("Previous")
	rig.Click("End")
	rig.See("{fig, .x, *}")
	rig.Click("Restore")
	rig.See("kale")
	require.Empty(t, page.Progress().Inputs)
}

func TestTheMazeIsToldWithoutTermsThatComeLater(t *testing.T) {
	rig, _ := alone(t, course.Progress{})
	rig.Click("End")
	rig.See("You are out.")
	require.NotRegexp(t, "Cell scan|placement", rig.Text())
	rig.Click("Next page")
	rig.See("Cell scan")
}

func TestAQuestionIsAnsweredWithTabAndSpace(t *testing.T) {
	rig, page := alone(t, course.Progress{Page: "q-trigger"})
	rig.See("What makes the solver backtrack?")
	canvas := rig.Window.Canvas()
	canvas.FocusPrevious() // the last answer
	canvas.FocusPrevious()
	canvas.Focused().TypedKey(&fyne.KeyEvent{Name: fyne.KeySpace})
	read(rig, "Right. That is a dead end")
	require.Equal(t, []string{"q-trigger"}, page.Progress().Done)
}

func TestTheRecapWaitsForTheLastRightAnswer(t *testing.T) {
	const recap = "one short loop"
	rig, page := alone(t, course.Progress{Page: "q-csp"})
	rig.See("Why is Sudoku called")
	require.NotContains(t, squeeze(rig.Text()), squeeze(recap))
	page.TypedRune('2')
	read(rig, "That would be optimisation")
	require.NotContains(t, squeeze(rig.Text()), squeeze(recap))
	page.TypedRune('1')
	read(rig, recap)
}

func TestAComparisonShowsOnlyWhatHasRun(t *testing.T) {
	rig, c := learn(t, "mrv")
	demos := c.Pages[c.Index("mrv")].Demos
	before, after := demos[0].Facts.Checks.String(), demos[1].Facts.Checks.String()
	rig.See("Work to solve it")
	require.NotContains(t, rig.Text(), before)
	rig.Click("End")
	rig.See(before)
	require.NotContains(t, rig.Text(), after)
	rig.Press(fyne.KeyS, fyne.KeyEnd)
	rig.See(after)
	rig.See(before)
}

func TestTheStarterIsSavedAndRunOnThePagesBoard(t *testing.T) {
	rig, _ := learn(t, "starter-run")
	rig.Click("Save the starter…")
	entry := rig.Window.Canvas().Focused().(*kit.Entry)
	entry.SetText(filepath.Join(t.TempDir(), "first"))
	entry.TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn})
	rig.Click("Run first.py")
	rig.See("first.py went wrong")
	rig.See("behind on the board")
}

func TestTheCodeIsCopiedWithTheBugOnOrOff(t *testing.T) {
	rig, _ := alone(t, course.Progress{Page: "bug-undo"})
	rig.Click("Copy")
	require.Contains(t, rig.App.Clipboard().Content(), "return true\n  erase(cell, digit)\nreturn false\n")
	rig.Click("Forget to undo")
	rig.Click("Copy")
	require.Contains(t, rig.App.Clipboard().Content(), "return true\nreturn false\n")
}

func TestAnUnknownPageOpensTheFirst(t *testing.T) {
	rig, _ := alone(t, course.Progress{Page: "gone"})
	rig.See("You already know how")
}
