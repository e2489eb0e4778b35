package inspect

import (
	"regexp"

	"fyne.io/fyne/v2"

	"backtrack/engine"
	"backtrack/engine/board"
	"backtrack/engine/tape"
	"backtrack/gui/kit"
	"backtrack/gui/watch"
)

// Source takes the place of [Code] for the user's own program. It shows the program's
// file with the running line lit, and its call stack. It has no background.
type Source struct {
	kit.Control

	ui      *kit.UI
	run     *watch.Run
	tokens  *regexp.Regexp
	replay  *tape.Replay // nil while the run has none
	lines   []string
	step    int64
	sought  int     // the line to bring into view at the next drawing, from 1, or 0
	top     float32 // how many lines are scrolled out of view
	left    float32 // and how many characters
	pitch   float32
	focused bool
}

func isProgram(_ board.Subject, strategy engine.Strategy) bool { return strategy == engine.Program }

func buildSource(p *Panel) inspector {
	v := &Source{ui: p.ui, run: p.run, pitch: 1, tokens: regexp.MustCompile(pythonTokens)}
	v.Init(p.ui, v, fyne.Size{}, v.draw)
	p.run.Listen(v.follow)
	return v
}

// follow turns to the run's latest replay, and to the line of each new step.
func (v *Source) follow() {
	replay, step := tape.Of(v.run.Subject()), v.run.Frame().Steps
	if replay == v.replay && step == v.step {
		return
	}
	if replay != v.replay {
		v.lines = nil
		if replay != nil {
			v.lines = replay.Tape.Lines()
		}
	}
	v.replay = replay
	v.step = step
	if replay != nil {
		v.seek(v.litLine())
	}
}

// atFault reports whether the step on show is the one that the referee blames.
func (v *Source) atFault() bool { return v.replay.Fault != nil && v.replay.Fault.Step == v.step }

// litLine returns the line of the step on show, from 1, or 0.
func (v *Source) litLine() int {
	if v.atFault() && v.replay.Fault.Line > 0 {
		return v.replay.Fault.Line
	}
	if v.step == v.replay.Steps() && !v.atFault() {
		return v.replay.Tape.Line // none, unless the run was cut short
	}
	return v.replay.Line(v.step)
}

func (v *Source) seek(line int) {
	v.sought = line
	v.Refresh()
}

func (v *Source) scroll(columns, lines float32) {
	v.left += columns
	v.top += lines
	v.Refresh()
}

func (v *Source) copy() {
	if v.lines != nil {
		v.ui.App.Clipboard().SetContent(v.replay.Tape.Source)
		v.ui.Say("Copied the code.")
	}
}

// Buttons returns Copy.
func (v *Source) Buttons() []kit.Button { return []kit.Button{link("Copy", v.copy)} }

// Actions returns Copy.
func (v *Source) Actions() []kit.Action { return []kit.Action{{Label: "Copy the code", Do: v.copy}} }

// Scrolled implements fyne.Scrollable.
func (v *Source) Scrolled(e *fyne.ScrollEvent) {
	v.scroll(-2*e.Scrolled.DX/v.pitch, -e.Scrolled.DY/v.pitch)
}

// FocusGained implements fyne.Focusable.
func (v *Source) FocusGained() {
	v.focused = true
	v.Refresh()
}

// FocusLost implements fyne.Focusable.
func (v *Source) FocusLost() {
	v.focused = false
	v.Refresh()
}

// TypedKey implements fyne.Focusable. The arrow keys scroll.
func (v *Source) TypedKey(e *fyne.KeyEvent) {
	const indent = 4
	switch e.Name {
	case fyne.KeyUp:
		v.scroll(0, -1)
	case fyne.KeyDown:
		v.scroll(0, 1)
	case fyne.KeyLeft:
		v.scroll(-indent, 0)
	case fyne.KeyRight:
		v.scroll(indent, 0)
	default:
		kit.PassKey(v, e)
	}
}

// TypedRune implements fyne.Focusable.
func (v *Source) TypedRune(r rune) { kit.PassRune(v, r) }
