package race

import (
	"context"
	"time"

	"backtrack/engine"
	"backtrack/engine/replay/history"
)

// A Follower holds some strategies at one step, which can move either way. Each
// stops at its first answer. It belongs to one goroutine at a time.
type Follower struct{ tracks []track }

// A track is one strategy's search, with the checkpoints that rewind it.
type track struct {
	strategy engine.Strategy
	recorder *history.Recorder
	cursor   history.Cursor
}

// NewFollower returns a follower at step 0.
func NewFollower(offers engine.Offers) *Follower {
	f := &Follower{}
	for _, offer := range offers {
		recorder := history.NewRecorder(offer.Start())
		f.tracks = append(f.tracks, track{offer.Strategy, recorder, history.NewCursor(offer.Start())})
	}
	return f
}

// Approach moves the lanes towards a step for about a twentieth of a second, and
// reports whether all have arrived, there or at an earlier answer. They are not timed.
func (f *Follower) Approach(ctx context.Context, step int64) (lanes []Lane, arrived bool) {
	arrived = true
	for _, t := range f.tracks {
		there := t.approach(ctx, step, frame/time.Duration(len(f.tracks)))
		arrived = arrived && there
		lanes = append(lanes, newLane(t.strategy, t.cursor.State(), 0))
	}
	return lanes, arrived
}

func (t track) approach(ctx context.Context, step int64, patience time.Duration) (arrived bool) {
	explored := func() bool {
		frontier := t.recorder.Record().Frontier()
		return frontier.Steps >= step || frontier.Last.Kind.Ends()
	}
	if !explored() {
		turn, cancel := context.WithTimeout(ctx, patience)
		defer cancel()
		t.recorder.Extend(turn, history.At(step))
	}
	return t.cursor.Seek(ctx, t.recorder.Record(), history.At(step)) && explored()
}
