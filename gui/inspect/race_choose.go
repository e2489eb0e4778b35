package inspect

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"backtrack/engine"
	"backtrack/engine/picture"
	"backtrack/engine/replay/race"
	"backtrack/gui/kit"
	"backtrack/gui/watch"
)

// Chosen returns the strategies that were chosen to race, or nil for the usual ones.
func (r *Race) Chosen() []engine.Strategy { return r.chosen }

// Choose says which strategies race, and clears the race. Nil chooses the usual ones.
func (r *Race) Choose(strategies []engine.Strategy) {
	r.chosen = strategies
	r.clear()
	r.follow()
	r.ui.MenusChanged()
}

func strategiesOf(offers engine.Offers) (strategies []engine.Strategy) {
	for _, offer := range offers {
		strategies = append(strategies, offer.Strategy)
	}
	return strategies
}

// A ballot is a check box for each strategy that might race.
type ballot struct {
	listed []engine.Strategy
	checks []*kit.Check
	grid   *fyne.Container
	scroll *container.Scroll
}

// list gives a strategy a check box, unless it has one, and returns that.
func (b *ballot) list(strategy engine.Strategy) *kit.Check {
	if i := slices.Index(b.listed, strategy); i >= 0 {
		return b.checks[i]
	}
	check := kit.NewCheck(strategy.Title(), false, func(bool) {})
	b.listed = append(b.listed, strategy)
	b.checks = append(b.checks, check)
	b.grid.Add(check)
	return check
}

func (b *ballot) ticked() (strategies []engine.Strategy) {
	for i, check := range b.checks {
		if check.Checked {
			strategies = append(strategies, b.listed[i])
		}
	}
	return strategies
}

// askStrategies opens the dialog in which strategies are ticked, and others built.
func (r *Race) askStrategies() {
	offers := r.run.Subject().Strategies()
	b := &ballot{grid: container.NewGridWithColumns(2)}
	b.scroll = container.NewVScroll(container.NewVBox(b.grid))
	b.scroll.SetMinSize(fyne.NewSize(0, 200))
	for _, strategy := range slices.Concat(strategiesOf(offers), strategiesOf(race.Entrants(offers, nil))) {
		b.list(strategy)
	}
	for _, entrant := range r.entrants {
		b.list(entrant.Strategy).SetChecked(true)
	}
	b.list(r.run.Strategy())
	parts := []fyne.CanvasObject{b.scroll}
	if _, err := offers.Find(engine.Custom); err == nil {
		parts = append(parts, r.builder(b)...)
	}
	r.ui.Show(kit.Box{
		Title: "Strategies to race", Content: kit.Column(kit.Gap, b.scroll, parts...), Size: fyne.NewSize(640, 0),
		Scroll: b.scroll,
		Ready:  func() bool { return len(b.ticked()) > 0 },
		Buttons: []kit.Button{
			{Label: "The usual five", Click: func() { r.Choose(nil) }},
			kit.Cancel(),
			{Label: "OK", Style: kit.Primary, Click: func() { r.Choose(b.ticked()) }},
		},
	})
}

// builder returns the rows in which a strategy is built and added to a ballot.
func (r *Race) builder(b *ballot) []fyne.CanvasObject {
	draft := watch.NewRun(r.ui, r.run.Subject()) // holds the switches, and is never played
	draft.SetStrategy(engine.Custom)
	add := kit.NewButtons(r.ui, picture.Left, func() []kit.Button {
		return []kit.Button{{Label: "Add this strategy", Click: func() {
			b.list(draft.Strategy()).SetChecked(true)
			b.scroll.Refresh()
			b.scroll.ScrollToBottom()
		}}}
	})
	return []fyne.CanvasObject{watch.NewSwitches(draft), add}
}
