package workspace

import (
	"slices"

	"backtrack/engine/replay/listing"
	"backtrack/engine/replay/playback"
	"backtrack/gui/inspect"
	"backtrack/gui/tab"
)

// inspectorNames are stored, so unlike the inspectors' titles they never change.
func inspectorNames() map[inspect.Tab]string {
	return map[inspect.Tab]string{
		inspect.CodeTab: "code", inspect.TreeTab: "tree", inspect.RaceTab: "race", inspect.HeatTab: "heat",
	}
}

// Setup returns the part of the setup that every kind of puzzle has.
func (w *Workspace) Setup() tab.Setup {
	panel, pace := w.layout.inspector, w.Run.Pace()
	return tab.Setup{
		Strategy: w.Run.Strategy(), Speed: pace.Speed, SkipRejected: pace.SkipRejected, Mode: w.Mode(),
		Inspector: inspectorNames()[panel.Tab()], Language: panel.Code.Language().String(),
	}
}

// SetSetup restores what Setup returned.
func (w *Workspace) SetSetup(s tab.Setup) {
	w.Run.SetStrategy(s.Strategy)
	speed := min(max(s.Speed, playback.Slowest), playback.FullSpeed)
	w.Run.SetPace(playback.Pace{Speed: speed, SkipRejected: s.SkipRejected})
	w.SetMode(s.Mode)
	for inspector, name := range inspectorNames() {
		if name == s.Inspector {
			w.layout.inspector.SetTab(inspector)
		}
	}
	named := func(l listing.Language) bool { return l.String() == s.Language }
	if i := slices.IndexFunc(listing.Languages(), named); i >= 0 {
		w.layout.inspector.Code.SetLanguage(listing.Languages()[i])
	}
}
