package watch

import (
	"math"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"backtrack/engine"
	"backtrack/engine/picture"
	"backtrack/gui/kit"
)

// NewSwitches returns the four switches of Build your own. They are for a run
// whose strategy has [engine.Strategy.Switches].
func NewSwitches(r *Run) fyne.CanvasObject {
	const labelHeight = 18
	lists := []struct {
		label  string
		share  float32 // of the width, by its longest choice
		choice func() kit.Choice
	}{
		{"Next variable", 0.325, r.orders},
		{"Next value", 0.34, r.valueOrders},
		{"Look ahead", 0.335, r.inferences},
	}
	var columns []fyne.CanvasObject
	for _, list := range lists {
		label := kit.NewText(list.label, kit.TextStyle{Tone: kit.Muted, Size: theme.SizeNameCaptionText, OneLine: true})
		dropdown := newDropdown(r, func() kit.Button { return list.choice().Button() })
		r.whenUnexplored(dropdown.Refresh)
		columns = append(columns, kit.Column(1, dropdown, label, dropdown))
	}
	backjump := kit.NewCheck("Backjump", r.switches().Backjump, func(on bool) {
		r.flip(func(s *engine.Switches) { s.Backjump = on })
	})
	r.whenUnexplored(func() { backjump.Follow(r.switches().Backjump) })
	least := func() fyne.Size { return fyne.NewSize(0, labelHeight+kit.ButtonHeight) }
	return kit.Arranged(least, func(room picture.Rect) {
		rest, check := room.CutLeft(room.W - backjump.MinSize().Width)
		_, check = check.CutTop(labelHeight)
		kit.Place(backjump, check)
		width := rest.W
		for i, column := range columns {
			var place picture.Rect
			place, rest = rest.CutLeft(width * lists[i].share)
			place.W -= kit.Gap
			kit.Place(column, place)
		}
	}, append(columns, backjump)...)
}

func (r *Run) switches() engine.Switches {
	switches, _ := r.Strategy().Switches()
	return switches
}

// flip starts again with some of the switches changed.
func (r *Run) flip(change func(*engine.Switches)) {
	switches := r.switches()
	change(&switches)
	r.SetStrategy(switches.Strategy())
}

func (r *Run) orders() kit.Choice {
	return choiceOf(engine.Orders(), r.switches().Order, func(order engine.Order) {
		r.flip(func(s *engine.Switches) { s.Order = order })
	})
}

func (r *Run) valueOrders() kit.Choice {
	return choiceOf(engine.ValueOrders(), r.switches().Values, func(values engine.ValueOrder) {
		r.flip(func(s *engine.Switches) { s.Values = values })
	})
}

func (r *Run) inferences() kit.Choice {
	return choiceOf(engine.Inferences(), r.switches().Inference, func(inference engine.Inference) {
		r.flip(func(s *engine.Switches) { s.Inference = inference })
	})
}

// mostSeed is the greatest seed that the window asks for.
const mostSeed = math.MaxInt64

// NewSeed returns the buttons that change the seed. They are for a run whose
// strategy has a [engine.Strategy.Seed].
func NewSeed(r *Run) fyne.CanvasObject {
	buttons := kit.NewButtons(r.ui, picture.Left, func() []kit.Button {
		seed, _ := r.Strategy().Seed()
		setSeed := func(seed int64) { r.SetStrategy(engine.SeededMinConflicts(uint64(seed))) }
		ask := func() { r.ui.AskNumber("Min-conflicts", "Seed", int64(min(seed, mostSeed)), 0, mostSeed, setSeed) }
		return []kit.Button{
			{Label: "Seed " + strconv.FormatUint(seed, 10) + "…", Click: ask},
			{Label: "Next seed", Click: func() { r.SetStrategy(engine.SeededMinConflicts(seed + 1)) }},
		}
	})
	r.whenUnexplored(buttons.Refresh)
	return buttons
}
