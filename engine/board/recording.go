package board

import (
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
