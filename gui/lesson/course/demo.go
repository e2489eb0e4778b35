package course

import (
	"cmp"
	"fmt"
	"slices"

	"backtrack/engine"
	"backtrack/engine/board"
	"backtrack/engine/search"
	"backtrack/gui/lesson/demo"
)

// stepLimit is how far a demo is searched for its cues.
const stepLimit = 3_000_000

// tourLimit is the most solutions that a cue of the reader's own input may lie
// beyond, since the run pauses at each on its way.
const tourLimit = 256

// A Demo is one search that a page shows.
type Demo struct {
	Name   string // what placeholders call the facts at its last cue
	Label  string // tells it from the page's other demos
	Puzzle string
	Using  *engine.Strategy // nil for plain backtracking
	Bug    demo.Bug
	Cues   []Cue

	Input   Puzzle        `toml:"-"`
	Subject board.Subject `toml:"-"`
	Facts   Facts         `toml:"-"`
	Stops   []int64       `toml:"-"` // the steps at which a presentation halts, from 0

	offer engine.Offer
}

// A Cue is a remark that appears when the search reaches a step.
type Cue struct {
	To    string // the kind of that step, or "answer"; empty for the start
	Skip  int    // how many such steps to pass over first
	Walk  bool   // a presentation halts at every step on the way
	Say   string
	Aside string // follows Say, but names controls that a presentation hides
	Holds []string

	Facts Facts `toml:"-"`
}

// Text returns the remark as it is shown.
func (c Cue) Text(presenting bool) string {
	if presenting || c.Aside == "" {
		return c.Say
	}
	return c.Say + " " + c.Aside
}

// Strategy returns the strategy of the demo's search.
func (d *Demo) Strategy() engine.Strategy { return *cmp.Or(d.Using, new(engine.Backtracking)) }

// CueAt returns the latest cue that a step has reached.
func (d *Demo) CueAt(step int64) Cue {
	ahead := slices.IndexFunc(d.Cues, func(c Cue) bool { return int64(c.Facts.Steps) > step })
	if ahead < 0 {
		ahead = len(d.Cues)
	}
	return d.Cues[max(ahead, 1)-1]
}

// rehearse runs a page's demos.
func (c *Course) rehearse(page *Page) error {
	for _, d := range page.Demos {
		if err := d.run(c.Puzzles[d.Puzzle], page.Game); err != nil {
			return err
		}
	}
	return nil
}

// run searches from cue to cue. In a game only the moves are stops. If a cue is
// never reached, it and those after it are dropped, and that is the error.
func (d *Demo) run(input Puzzle, game bool) (err error) {
	d.Subject, err = demo.Read(input.Kind, input.Text, d.Bug)
	if err != nil {
		return fmt.Errorf("puzzle %q: %w", d.Puzzle, err)
	}
	d.Input, d.Stops = input, []int64{0}
	d.offer, err = d.Subject.Strategies().Find(d.Strategy())
	if err != nil {
		return fmt.Errorf("puzzle %q: %w", d.Puzzle, err)
	}
	t := newTally(d.Subject, d.offer.Start())
	for i, cue := range d.Cues {
		for left := cue.Skip + 1; cue.To != "" && left > 0; {
			if state := t.search.Peek(); state.Last.Kind == search.Exhausted || state.Steps == stepLimit {
				d.Cues = d.Cues[:i]
				return fmt.Errorf("the search never reaches cue %d, %q", i+1, cue.To)
			}
			kind := t.step()
			if kind.String() == cue.To || cue.To == "answer" && kind.Ends() {
				left--
			}
			if game && kind == search.Solved {
				d.Stops = d.Stops[:len(d.Stops)-1] // the last move ends the game
			}
			if left == 0 || cue.Walk || game && isMove(kind) {
				d.Stops = append(d.Stops, t.search.Peek().Steps)
			}
		}
		d.Facts = t.facts()
		d.Cues[i].Facts = d.Facts
	}
	return nil
}

// adopt puts the reader's input in the place of a page's own.
func (c *Course) adopt(page *Page, text string) error {
	if text == "" || len(page.Demos) == 0 {
		return nil
	}
	input := page.Demos[0].Input
	input.Text = text
	if input.Help == "" {
		return nil
	}
	own := &Demo{Puzzle: page.Demos[0].Puzzle, Cues: slices.Clone(c.OwnCues)}
	_ = own.run(input, false)
	if own.Subject == nil { // a search too long for its cues is still worth watching
		return nil
	}
	if own.Facts.Solutions > tourLimit {
		own.Cues, own.Stops = own.Cues[:len(own.Cues)-1], own.Stops[:len(own.Stops)-1]
	}
	page.Demos = []*Demo{own}
	return own.fill(nil)
}
