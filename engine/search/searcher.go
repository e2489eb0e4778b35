package search

// A Searcher is anything that makes steps, and all that history, playback, the
// tree, the race and the exports know of a search. [Search] is one.
//
// It is deterministic: from equal snapshots, it makes equal steps. If its
// placements form a tree, each step changes the path by one move at most, so a
// jump back over several levels is an Erase step for each.
type Searcher interface {
	// Run makes some steps, and stops early at a solution or when exhausted.
	Run(steps int64)
	// Peek returns the searcher's own state, which its steps keep up to date. It
	// costs nothing, and need hold no Reason or Detail.
	Peek() *State
	// State returns a whole copy of the state, to show.
	State() State
	// Save returns all that is needed to go on from this step.
	Save() Snapshot
	// Restore goes to a snapshot that this searcher, or an equal one, saved.
	Restore(Snapshot)
	// Tally returns the placements made in each cell, to read until the next step.
	// Restore need not change it.
	Tally() Tally
}

// A Snapshot is a moment of a search. It never changes, so goroutines may share it.
type Snapshot struct {
	State
	Memory Payload // what the searcher knows beyond its path, or nil
}

// A Payload is data of a searcher's own type. It never changes once handed out.
type Payload interface {
	// Bytes says roughly how large it is, so that a history can bound its memory.
	Bytes() int
}

// Bytes says roughly how much memory the snapshot holds beyond its fixed part.
func (s Snapshot) Bytes() int {
	const moveBytes = 12
	bytes := moveBytes * len(s.Path)
	for _, payload := range []Payload{s.Memory, s.Detail} {
		if payload != nil {
			bytes += payload.Bytes()
		}
	}
	return bytes
}

// Next makes one step of a searcher and returns it.
func Next(s Searcher) Step {
	s.Run(1)
	return s.Peek().Last
}
