package workspace

import (
	"slices"

	"backtrack/engine"
	"backtrack/engine/replay/listing"
	"backtrack/engine/replay/playback"
	"backtrack/gui/inspect"
)

// A Setup is how a tab is set, apart from its history. The autosave stores it under
// these keys.
type Setup struct {
	Strategy     engine.Strategy `json:"strategy"`
	Speed        playback.Speed  `json:"speed"`
	SkipRejected bool            `json:"skipRejected,omitempty"`
	Folded       bool            `json:"folded,omitempty"`
	Inspector    string          `json:"inspector"`
	Language     string          `json:"language"`

	// The rest is for the page to fill in and to restore.
	Cursor  engine.Square `json:"cursor"`
	Playing bool          `json:"playing,omitempty"`
	Noting  bool          `json:"noting,omitempty"`
	Digits  bool          `json:"digits,omitempty"` // a Killer is in Digits mode
	Draft   Draft         `json:"draft,omitzero"`
}

// A Draft is the cage being drawn or changed.
type Draft struct {
	Cells    []int `json:"cells"`
	Sum      int   `json:"sum,omitempty"`
	Original []int `json:"original,omitempty"`
	Typed    bool  `json:"typed,omitempty"`
}

// inspectorNames are stored, so unlike the inspectors' titles they never change.
func inspectorNames() map[inspect.Tab]string {
	return map[inspect.Tab]string{inspect.CodeTab: "code", inspect.TreeTab: "tree", inspect.RaceTab: "race", inspect.HeatTab: "heat"}
}

// Setup returns the part of the setup that every kind of puzzle has.
func (b *Bench) Setup() Setup {
	panel, pace := b.layout.inspector, b.Run.Pace()
	return Setup{
		Strategy: b.Run.Strategy(), Speed: pace.Speed, SkipRejected: pace.SkipRejected, Folded: b.Folded(),
		Inspector: inspectorNames()[panel.Tab()], Language: panel.Code.Language().String(),
	}
}

// SetSetup restores what Setup returned.
func (b *Bench) SetSetup(s Setup) {
	b.Run.SetStrategy(s.Strategy)
	b.Run.SetPace(playback.Pace{Speed: min(max(s.Speed, playback.Slowest), playback.FullSpeed), SkipRejected: s.SkipRejected})
	b.SetFolded(s.Folded)
	for tab, name := range inspectorNames() {
		if name == s.Inspector {
			b.layout.inspector.SetTab(tab)
		}
	}
	if i := slices.IndexFunc(listing.Languages(), func(l listing.Language) bool { return l.String() == s.Language }); i >= 0 {
		b.layout.inspector.Code.SetLanguage(listing.Languages()[i])
	}
}
