package sudokupage

import (
	"time"

	"backtrack/engine/play"
)

// autosaveEvery is how many seconds of thought a kill can take from the clock.
const autosaveEvery = 5

// A timer keeps a game's clock, and the document's record of it, up to date.
type timer struct {
	game    *game
	clock   play.Clock
	ticking bool // a tick is on its way
}

func (t *timer) seconds() int { return int(t.clock.Elapsed(time.Now()) / time.Second) }

// follow sets the clock to the document's time, if that is another.
func (t *timer) follow() {
	if seconds := t.game.page.Document().Effort.Seconds; seconds != t.seconds() {
		t.clock = play.StoppedAt(seconds)
	}
}

// run starts the clock if there is a game to play, and otherwise stops it.
func (t *timer) run() {
	p := t.game.page
	t.clock.Run(p.playing() && !t.game.Paused && !p.blank() && !play.Solved(p.Document()), time.Now())
	t.record()
	if t.clock.Running() && !t.ticking {
		t.ticking = true
		p.UI.After(time.Second-t.clock.Elapsed(time.Now())%time.Second, t.tick)
	}
}

// stop holds the clock until the next run.
func (t *timer) stop() {
	t.clock.Run(false, time.Now())
	t.record()
}

func (t *timer) record() {
	effort := t.game.page.Document().Effort
	effort.Seconds = t.seconds()
	t.game.page.SetEffort(effort)
}

func (t *timer) tick() {
	t.ticking = false
	if !t.clock.Running() {
		return
	}
	t.run()
	t.game.panel.clock.Refresh()
	if t.seconds()%autosaveEvery == 0 {
		t.game.page.OnChange()
	}
}
