package workspace

import (
	"fmt"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"backtrack/engine/tape"
	"backtrack/gui/kit"
	"backtrack/gui/tab"
)

// longestDetail is the most characters of a program's message that its banner shows.
const longestDetail = 220

// programActions returns the Run menu's lines for the user's own program.
func (w *Workspace) programActions() []kit.Action {
	if !w.TakesPrograms() {
		return nil
	}
	p := &w.program
	choose := kit.Action{Label: "My program…", Shortcut: kit.CtrlShift(fyne.KeyO), Do: w.askProgram}
	if p.named.Path == "" {
		return []kit.Action{choose}
	}
	name := p.named.Name()
	choose.Label = "Another program…"
	return []kit.Action{{Label: "My program", Sub: []kit.Action{
		{Label: "Run " + name, Shortcut: kit.CtrlShift(fyne.KeyR), Do: w.runAgain},
		{Label: "Stop", Shortcut: kit.Ctrl(fyne.KeyPeriod), Do: kit.When(p.job.Running(), w.stopProgram)},
		{Label: "Go to the fault", Shortcut: kit.CtrlShift(fyne.KeyG), Do: kit.When(wentWrong(p.replay), w.goToFault)},
		{Label: "Entry point…", Do: kit.When(w.command().IsPython(), w.askEntry)},
		{Label: "Close " + name, Do: w.closeProgram},
		choose,
	}}}
}

func (w *Workspace) askProgram() {
	question := kit.PathQuestion{
		Title:  "Run my program",
		Answer: func(path string) { w.RunProgram(tab.Program{Path: path}) },
	}
	if path := w.program.named.Path; path != "" {
		question.Folder = filepath.Dir(path)
	}
	w.UI.AskOpenPath(question)
}

func (w *Workspace) askEntry() {
	named := w.program.named
	field := kit.NewEntry(w.UI, named.Entry)
	help := kit.NewText("The function to call, such as solve or Solution.solveSudoku. "+
		"Leave it empty to have it found for you.", kit.TextStyle{})
	w.UI.Show(kit.Box{
		Title: "Entry point of " + named.Name(), Content: kit.Column(kit.Gap, nil, help, field), Field: field,
		Buttons: []kit.Button{kit.Cancel(), {Label: "Run", Style: kit.Primary, Click: func() {
			named.Entry = strings.TrimSpace(field.Text)
			w.RunProgram(named)
		}}},
	})
}

func (w *Workspace) runAgain() { w.RunProgram(w.program.named) }

func (w *Workspace) closeProgram() { w.offerProgram(tab.Program{}) }

// programNotice returns what the banner says of the user's program.
func (w *Workspace) programNotice() notice {
	p := &w.program
	name := p.named.Name()
	run := kit.Button{Label: "Run", Click: w.runAgain}
	var n notice
	switch {
	case p.job.Running():
		stop := kit.Button{Label: "Stop", Click: w.stopProgram}
		return notice{"Running " + name + "…", "Its steps appear when it ends.", kit.Muted, []kit.Button{stop}}
	case p.failure != nil:
		n = notice{"Cannot run " + name, kit.Sentence(p.failure.Error()), kit.Bad, nil}
		n.buttons = []kit.Button{run}
		if w.command().IsPython() {
			n.buttons = append(n.buttons, kit.Button{Label: "Entry point…", Click: w.askEntry})
		}
	case wentWrong(p.replay):
		n = faultNotice(p.replay)
		n.buttons = []kit.Button{{Label: "Show", Click: w.goToFault}}
	case p.replay != nil:
		n = notice{"No fault found in " + name, "Save the file to run it again.", kit.Good, nil}
	default:
		n = notice{name, "Run it to watch it solve this puzzle.", kit.Accent, []kit.Button{run}}
	}
	n = w.abridged(n)
	n.buttons = append(n.buttons,
		kit.Button{Label: "Close " + name, Icon: theme.CancelIcon(), Style: kit.Flat, Click: w.closeProgram})
	return n
}

// faultNotice words the referee's finding, and how the run was cut short if it was.
func faultNotice(replay *tape.Replay) notice {
	recorded := replay.Tape
	n := notice{detail: recorded.Message, tone: kit.Bad}
	line := recorded.Line
	switch {
	case replay.Fault != nil && replay.Fault.Sentence != recorded.Message:
		n.title = recorded.Name + " went wrong"
		n.detail = strings.TrimSpace(replay.Fault.Sentence + " " + recorded.Message)
		line = replay.Fault.Line
	case recorded.Ending == tape.Crashed:
		n.title = recorded.Name + " crashed"
	default:
		n.title = recorded.Name + " was stopped"
	}
	if line > 0 {
		n.title += fmt.Sprintf(" at line %d", line)
	}
	return n
}

// abridged cuts a long notice short, and gives it a button that shows the whole.
func (w *Workspace) abridged(n notice) notice {
	whole := n
	letters := []rune(strings.Join(strings.Fields(n.detail), " "))
	n.detail = string(letters)
	if len(letters) > longestDetail {
		n.detail = string(letters[:longestDetail]) + "…"
		showWhole := func() { w.UI.Alert(whole.title, whole.detail) }
		n.buttons = append(n.buttons, kit.Button{Label: "More", Click: showWhole})
	}
	return n
}
