package workspace

import (
	"slices"

	"backtrack/engine"
	"backtrack/engine/replay/playback"
	"backtrack/gui/inspect"
	"backtrack/gui/tab"
)

// Setup returns the part of the setup that every kind of puzzle has.
func (w *Workspace) Setup() tab.Setup {
	panel, pace := w.layout.inspector, w.Run.Pace()
	isProgram := func(s engine.Strategy) bool { return s == engine.Program } // which has no stored name
	raced := slices.DeleteFunc(slices.Clone(panel.Race.Chosen()), isProgram)
	return tab.Setup{
		Strategy: w.builtInStrategy(), Speed: pace.Speed, SkipRejected: pace.SkipRejected, Mode: w.Mode(),
		Inspector: string(panel.Tab()), Raced: raced,
		Switches: w.Run.Variant(engine.Custom), Seeded: w.Run.Variant(engine.MinConflicts),
		Program: w.program.named,
	}
}

// SetSetup restores what Setup returned.
func (w *Workspace) SetSetup(s tab.Setup) {
	w.offerProgram(s.Program)
	w.Run.Remember(s.Switches)
	w.Run.Remember(s.Seeded)
	w.Run.SetStrategy(s.Strategy)
	speed := min(max(s.Speed, playback.Slowest), playback.FullSpeed)
	w.Run.SetPace(playback.Pace{Speed: speed, SkipRejected: s.SkipRejected})
	w.SetMode(s.Mode)
	w.layout.inspector.SetTab(inspect.Tab(s.Inspector))
	w.layout.inspector.Race.Choose(s.Raced)
}

// Step returns the step that the search is at.
func (w *Workspace) Step() int64 { return w.Run.Frame().Steps }

// GoTo restores what Step returned.
func (w *Workspace) GoTo(step int64) { w.Run.GoTo(step) }
