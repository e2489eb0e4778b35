package playback

import (
	"context"
	"time"

	"backtrack/engine/history"
	"backtrack/engine/search"
)

// exploreFor is how long one exploration ahead may take.
const exploreFor = 3 * time.Second

// A deck is the state of the player's goroutine: the recorder that runs ahead,
// and the cursor at the step on show.
type deck struct {
	recorder *history.Recorder
	record   history.Record
	cursor   history.Cursor

	misses  int
	mode    mode
	pace    Pace
	clock   clock
	limit   time.Duration // what FinishIn was given
	budget  time.Duration // what is left of the exploration ahead
	scouted int64         // how many solutions lay behind the cursor when one was last begun, plus 1
}

type mode uint8

const (
	paused    mode = iota
	paced          // playing at the pace
	racing         // playing at full speed
	measuring      // exploring ahead to choose a speed
)

func newDeck(rules func() search.Rules, pace Pace) *deck {
	d := &deck{recorder: history.NewRecorder(rules()), cursor: history.NewCursor(rules()), pace: pace}
	d.record = d.recorder.Record()
	return d
}

func (d *deck) frame(orders int) Frame {
	return Frame{
		State: d.cursor.State(), Record: d.record, Orders: orders, Misses: d.misses,
		Playing: d.mode != paused, Exploring: d.budget > 0, Pace: d.pace, Racing: d.mode == racing,
	}
}

// forward moves towards a position, exploring if it must, and stops playing at
// an answer.
func (d *deck) forward(ctx context.Context, to history.Position) {
	here := d.cursor.Peek()
	if d.record.AnswerAfter(here.Steps) == nil {
		d.extend(ctx, to)
	}
	if answer := d.record.AnswerAfter(here.Steps); answer != nil && to.Ahead(&answer.State) >= 0 {
		d.cursor.Restore(answer.State)
		d.mode = paused
	} else {
		d.cursor.Seek(ctx, d.record, to)
	}
	if here.Last.Kind == search.Exhausted {
		d.mode = paused
	}
}

func (d *deck) extend(ctx context.Context, to history.Position) {
	if to.Ahead(&d.record.Frontier().State) <= 0 {
		return
	}
	answers := len(d.record.Answers)
	d.recorder.Extend(ctx, to)
	if d.record = d.recorder.Record(); len(d.record.Answers) > answers {
		d.budget = 0
	}
}

// scout begins exploring ahead, once on the way to each answer.
func (d *deck) scout() {
	here := d.cursor.Peek()
	if d.scouted <= here.Solutions && d.record.AnswerAfter(here.Steps) == nil {
		d.scouted = here.Solutions + 1
		d.explore()
	}
}

func (d *deck) explore() {
	if !d.record.Exhausted() {
		d.budget = exploreFor
	}
}

// lookAhead explores for a slice of the budget.
func (d *deck) lookAhead(ctx context.Context, slice time.Duration) {
	ctx, cancel := context.WithTimeout(ctx, slice)
	defer cancel()
	start := time.Now()
	d.extend(ctx, history.End())
	d.budget -= time.Since(start)
	d.chooseSpeed()
}

func (d *deck) step(ctx context.Context) {
	d.mode = paused
	d.scout()
	d.forward(context.WithoutCancel(ctx), history.Moved(d.cursor.Peek(), 1, d.pace.SkipRejected))
}

func (d *deck) back(ctx context.Context) {
	d.mode = paused
	d.keepingPlace(func() bool {
		return d.cursor.Seek(ctx, d.record, history.Moved(d.cursor.Peek(), -1, d.pace.SkipRejected))
	})
}

func (d *deck) seek(ctx context.Context, step int64) {
	d.mode = paused
	to := history.At(max(step, 0))
	d.keepingPlace(func() bool {
		d.extend(ctx, to)
		return d.cursor.Seek(ctx, d.record, to)
	})
}

func (d *deck) next(ctx context.Context, query history.Query) {
	d.mode = paused
	d.scout()
	if d.budget > 0 {
		d.lookAhead(ctx, busyFrame)
	}
	d.find(ctx, func() bool { return d.cursor.After(ctx, d.record.Frontier().Steps, query) })
}

func (d *deck) previous(ctx context.Context, query history.Query) {
	d.mode = paused
	d.find(ctx, func() bool {
		step, found := d.cursor.Before(ctx, d.record, d.cursor.Peek().Steps, query)
		return found && d.cursor.Seek(ctx, d.record, history.At(step))
	})
}

// find is keepingPlace for a move that may have nothing to go to.
func (d *deck) find(ctx context.Context, move func() bool) {
	if !d.keepingPlace(move) && ctx.Err() == nil {
		d.misses++
	}
}

// keepingPlace puts the cursor back where it was if a move fails.
func (d *deck) keepingPlace(move func() bool) bool {
	here, moved := d.cursor.State(), move()
	if !moved {
		d.cursor.Restore(here)
	}
	return moved
}
