package tree

import (
	"context"
	"slices"

	"backtrack/engine/replay/history"
	"backtrack/engine/search"
)

const (
	// A subtree that is unfolded opens to its leaves if it has at most smallSubtree
	// branches, and otherwise to its first fork.
	smallSubtree = 60
	// MaxNodes is the size past which a tree unfolds only its paths.
	MaxNodes = 20_000
	// A subtree of fewer steps than shortLeap is replayed, which spares a snapshot.
	shortLeap = 64
)

// A View says how much of a run's tree to read.
type View struct {
	Record history.Record
	// Furthest is the step that the tree is grown to, and Now is the step on show,
	// which is not later. The paths to both are always unfolded.
	Furthest, Now search.State
	// Whole is the most branches that a tree may have and start out unfolded.
	Whole int64
	// Unfolded says which nodes were unfolded or folded by hand, by their Step.
	Unfolded map[int64]bool
	// Recorded says that the steps are a program's writes, which have no dead ends
	// between them: two erasures in a row are then no backjump.
	Recorded bool
}

// A Reader reads trees from the records of one run. It belongs to one goroutine
// at a time.
type Reader struct {
	cursor history.Cursor
	exits  map[int64]exit // at the erasure of each large node that the last tree measured
}

// An exit is the erasure of a node, and the jump that it is a part of, if any.
type exit struct {
	search.Snapshot
	jump jump
}

// NewReader returns a reader for runs of equal searchers, whose placements form a tree.
func NewReader(searcher search.Searcher) *Reader { return &Reader{cursor: history.NewCursor(searcher)} }

// Read returns the root of a new tree, or the context's error.
func (r *Reader) Read(ctx context.Context, view View) (*Node, error) {
	s := sweep{ctx: ctx, View: view, cursor: r.cursor, known: r.exits, exits: map[int64]exit{}}
	root := &Node{}
	r.cursor.Restore(view.Record.Checkpoints[0].Snapshot)
	whole := between(search.Counters{}, view.Furthest.Counters).Branches() <= view.Whole
	s.grow(root, branch{furthest: true, now: true, whole: whole})
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	r.exits = s.exits
	return root, nil
}

// A sweep is one pass through a run, from its start.
type sweep struct {
	View
	ctx          context.Context
	cursor       history.Cursor
	known, exits map[int64]exit
	nodes        int
	standing     []*Node // from the root to the node being grown
}

// A branch says why a node is unfolded.
type branch struct {
	furthest, now bool  // it is on the path to that step
	whole         bool  // so is everything below it
	placements    int64 // below it, if it was unfolded by hand or is the only child of such a node
}

// grow reads what lies below a node, with the cursor at the node's own step, and
// leaves the cursor at its erasure.
func (s *sweep) grow(n *Node, b branch) {
	state := s.cursor.Peek()
	entry := state.Counters
	s.standing = append(s.standing[:n.Depth], n)
	for n.End == 0 && state.Steps < s.Furthest.Steps {
		s.cursor.Run(1)
		switch step := state.Last; step.Kind {
		case search.Reject:
			n.cut(step, state.Steps)
		case search.Place, search.Force:
			if s.ctx.Err() != nil {
				return
			}
			n.Children = append(n.Children, s.child(step, b))
		case search.DeadEnd, search.Fail:
			if state.Placements == entry.Placements {
				n.Outcome = DeadEnd
			}
		case search.Solved:
			n.Outcome = Solution
		case search.Backjump:
			s.spare(n, jump{step.Cell, state.Steps})
		case search.Erase, search.Exhausted:
			if !s.Recorded {
				n.spareUnseen(state)
			}
			n.End = state.Steps
		}
	}
	n.Below = between(entry, state.Counters)
	s.nodes += len(n.Children)
}

// child reads the node that the last step placed.
func (s *sweep) child(step search.Step, parent branch) *Node {
	state := s.cursor.Peek()
	n := &Node{Kind: Guess, Cell: step.Cell, Value: step.Value, Step: state.Steps, Depth: len(state.Path)}
	if step.Kind == search.Force {
		n.Kind = Forced
	}
	leadsTo := func(path []search.Move) bool { return len(path) >= n.Depth && path[n.Depth-1] == state.Path[n.Depth-1] }
	unfolded, byHand := s.Unfolded[n.Step]
	roomy := s.nodes < MaxNodes
	b := branch{
		furthest: parent.furthest && leadsTo(s.Furthest.Path),
		now:      parent.now && leadsTo(s.Now.Path),
		whole:    parent.whole && roomy && (unfolded || !byHand),
	}
	if !b.furthest && !b.now && !b.whole {
		entry := s.cursor.Save()
		s.spare(n, s.leap())
		n.Below = between(entry.Counters, state.Counters)
		if !byHand {
			unfolded = n.Below.Placements+1 == parent.placements
		}
		if !unfolded || !roomy {
			n.End = state.Steps
			n.fold()
			return n
		}
		b.whole = n.Below.Branches() <= smallSubtree
		b.placements = n.Below.Placements
		s.cursor.Restore(entry)
	}
	s.grow(n, b)
	return n
}

// leap takes the cursor from a placement to its erasure, and returns the jump that
// is then under way.
func (s *sweep) leap() (last jump) {
	state := s.cursor.Peek()
	from, depth := state.Steps, len(state.Path)
	if exit, known := s.known[from]; known {
		s.cursor.Restore(exit.Snapshot)
		s.exits[from] = exit
		return exit.jump
	}
	if checkpoint := s.lastBelow(state); checkpoint != nil {
		s.cursor.Restore(checkpoint.Snapshot)
	}
	for steps := 1; len(state.Path) >= depth && (steps%1024 != 0 || s.ctx.Err() == nil); steps++ {
		s.cursor.Run(1)
		last = last.after(state)
		if state.Last.Kind == search.Exhausted {
			break // a recording may end with placements standing
		}
	}
	if state.Steps-from >= shortLeap {
		s.exits[from] = exit{s.cursor.Save(), last}
	}
	return last
}

// lastBelow returns the last later checkpoint at which the state's path still
// stands, or nil. A search never comes back to a path, so those are consecutive.
func (s *sweep) lastBelow(state *search.State) *history.Checkpoint {
	depth := len(state.Path)
	checkpoints := s.Record.Checkpoints
	past, _ := slices.BinarySearchFunc(checkpoints, state, func(c *history.Checkpoint, state *search.State) int {
		if c.Steps <= state.Steps ||
			len(c.Path) >= depth && c.Path[depth-1] == state.Path[depth-1] && slices.Equal(c.Path[:depth], state.Path) {
			return -1
		}
		return 1
	})
	if last := s.Record.Checkpoints[past-1]; last.Steps > state.Steps {
		return last
	}
	return nil
}
