// Package tree draws out the tree of a search from its history. It stores no
// steps: a [Reader] replays the parts that are unfolded and leaps over the rest
// from checkpoint to checkpoint, so its work follows what is on show and not the
// length of the run.
package tree

import "backtrack/engine/search"

// A Kind is a sort of node.
type Kind uint8

// The kinds of node.
const (
	Root   Kind = iota // the puzzle before any placement
	Guess              // a value that was placed as a guess
	Forced             // a value that was placed because it had to be
	Cut                // rejected candidates, whose branches were never grown
	Fold               // everything below its parent, as one shape
)

// An Outcome is what the search found right at a node.
type Outcome uint8

// The outcomes.
const (
	Undecided Outcome = iota // it went deeper, or has yet to find out
	DeadEnd                  // it could place nothing more
	Solution
)

// A Tally counts what lies below a node.
type Tally struct{ Placements, Rejections, Solutions int64 }

// Branches returns the number of nodes that the tally stands for.
func (t Tally) Branches() int64 { return t.Placements + t.Rejections }

func between(from, to search.Counters) Tally {
	return Tally{to.Placements - from.Placements, to.Rejections - from.Rejections, to.Solutions - from.Solutions}
}

// A Node is a part of the tree. A Fold has the fields of its parent.
type Node struct {
	Kind        Kind
	Cell, Value int
	LastValue   int   // of a Cut: above Value if it stands for a run of candidates
	Step        int64 // the step that made it, which names it within a run
	End         int64 // the step that erased it or ended its Cut; 0 while it stands
	Spared      int64 // the step at which a backjump leapt over its cell's untried values, or 0
	Outcome     Outcome
	Below       Tally
	Folded      bool // what is below it is left out; a Fold stands for any placements
	Children    []*Node

	// Depth and X are its row, and its middle along the row. See [Arrange].
	Depth int
	X     float32
}

// StandsAt reports whether the node is on the path at a step. A Cut is, for as
// long as the search is rejecting its candidates.
func (n *Node) StandsAt(step int64) bool {
	switch n.Kind {
	case Root:
		return true
	case Cut:
		return n.Step <= step && step <= n.End
	default:
		return n.Step <= step && (n.End == 0 || step < n.End)
	}
}

// Walk visits the node and all below it, parents first. The first has no parent.
func (n *Node) Walk(visit func(node, parent *Node)) { n.walk(nil, visit) }

func (n *Node) walk(parent *Node, visit func(node, parent *Node)) {
	visit(n, parent)
	for _, child := range n.Children {
		child.walk(n, visit)
	}
}

// PathAt returns the nodes that stand at a step, from this one down.
func (n *Node) PathAt(step int64) []*Node {
	path := []*Node{n}
	for i := 0; i < len(path); i++ {
		for _, child := range path[i].Children {
			if child.StandsAt(step) {
				path = append(path, child)
			}
		}
	}
	return path
}

// longestRun is the most candidates in a row that get a Cut each.
const longestRun = 9

// cut adds a rejected candidate, or joins it to the run before it.
func (n *Node) cut(step search.Step, at int64) {
	run := len(n.Children)
	for run > 0 && n.Children[run-1].Kind == Cut {
		run--
	}
	if cuts := n.Children[run:]; len(cuts) == longestRun || len(cuts) == 1 && cuts[0].End > cuts[0].Step {
		cuts[0].LastValue = step.Value
		cuts[0].End = at
		n.Children = n.Children[:run+1]
		return
	}
	n.Children = append(n.Children, &Node{
		Kind: Cut, Cell: step.Cell, Value: step.Value, LastValue: step.Value, Step: at, End: at, Depth: n.Depth + 1,
	})
}

// fold leaves out what is below a node whose tally is known.
func (n *Node) fold() {
	n.Folded = n.Below.Branches() > 0
	switch {
	case n.Below.Placements > 0:
		shape := *n
		shape.Kind, shape.Depth = Fold, n.Depth+1
		n.Children = []*Node{&shape}
	case n.Below.Solutions > 0:
		n.Outcome = Solution
	default:
		n.Outcome = DeadEnd
	}
}
