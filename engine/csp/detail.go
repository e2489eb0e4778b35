package csp

// Pair stands for the constraint of an arc that is one of a problem's [Pairs].
const Pair = -1

// An Arc asks which values of Cell still have support in a constraint, now that
// Other has been placed or has lost values. In a constraint on one variable, Other is Cell.
type Arc struct {
	Cell, Other int32
	Constraint  int32 // an index into the problem's Constraints, or Pair
}

// A Removal is a value that an arc took from its Cell.
type Removal struct {
	Arc
	Value int32
}

// QueueShown is the most arcs that a [Detail] lists.
const QueueShown = 64

// A Detail is what a [Searcher] shows besides its path, in [search.State.Detail].
// It is held there as a value, not a pointer.
type Detail struct {
	// Domains are the values left to each variable. A placed one has only its own.
	Domains []Set
	// Removals are those made since the latest placement that stands, oldest first.
	Removals []Removal
	// Restored are the removals that the last step undid, if it is an Erase.
	Restored []Removal

	Arc    Arc // the arc in hand, if InHand, or the one that has just rejected a value
	InHand bool
	Queue  []Arc // the first arcs that wait, under arc consistency
	Queued int   // how many wait in all

	// Conflicts is the conflict set of the variable being decided, when backjumping:
	// the placed variables to blame for the values that it has lost, oldest first.
	Conflicts []int
	// Jumping says that the last step is a Backjump, or erases a placement that one spares.
	Jumping bool
}

// Bytes implements [search.Payload].
func (d Detail) Bytes() int {
	bytes := removalBytes*(len(d.Removals)+len(d.Restored)+len(d.Queue)) + wordBytes*len(d.Conflicts)
	for _, domain := range d.Domains {
		bytes += sliceBytes + wordBytes*len(domain)
	}
	return bytes
}

const (
	wordBytes    = 8
	sliceBytes   = 24
	removalBytes = 16
)
