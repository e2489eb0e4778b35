package board

import (
	"slices"

	"backtrack/engine"
	"backtrack/engine/search"
)

// A Recording is a run of the user's own program, which a subject offers as the
// strategy [engine.Program].
type Recording interface {
	Offer() engine.Offer
	// Tell says what the state's last step did.
	Tell(search.State) string
}

// withRecording returns the offers, and last that of the recording if there is one.
func withRecording(offers engine.Offers, recording Recording) engine.Offers {
	if recording == nil {
		return offers
	}
	return append(offers, recording.Offer())
}

// Strategies implements [Subject].
func (b Queens) Strategies() engine.Offers { return withRecording(b.Puzzle.Strategies(), b.Recording) }

// Tell implements [Subject].
func (b Queens) Tell(strategy engine.Strategy, state search.State) string {
	if strategy == engine.Program && b.Recording != nil {
		return b.Recording.Tell(state)
	}
	return b.Puzzle.Tell(strategy, state)
}

// Refereed is the [search.State.Detail] of a recording's step that has something wrong.
type Refereed struct {
	Strays []search.Move // on the program's board, although it has backed up past them
	Faulty []int         // squares, in reading order
}

// Bytes implements [search.Payload].
func (r Refereed) Bytes() int { return 12*len(r.Strays) + 8*len(r.Faulty) }

func refereed(state search.State) Refereed {
	marks, _ := state.Detail.(Refereed)
	return marks
}

// leftBehind reports whether the last step gave up a placement that stays on the board.
func leftBehind(state search.State) bool {
	last := state.Last
	return slices.ContainsFunc(refereed(state).Strays, func(stray search.Move) bool {
		return int(stray.Cell) == last.Cell && int(stray.Value) == last.Value
	})
}
