package tree

import "backtrack/engine/search"

// A Leap is a backjump as the tree shows it: from the deepest node on show that it
// spared, up to the placement that was to blame, or the root if none was.
type Leap struct{ From, To *Node }

// Leaps returns the backjumps that spared nodes below this one.
func (n *Node) Leaps() (leaps []Leap) {
	targets := map[*Node]*Node{} // of each spared node
	n.Walk(func(node, parent *Node) {
		if node.Spared == 0 || node.Kind == Fold {
			return
		}
		targets[node] = parent
		if target, spared := targets[parent]; spared {
			targets[node] = target
		}
		if last := node.lastChild(); last == nil || last.Spared == 0 || last.Kind == Fold {
			leaps = append(leaps, Leap{node, targets[node]})
		}
	})
	return leaps
}

func (n *Node) lastChild() *Node {
	if len(n.Children) == 0 {
		return nil
	}
	return n.Children[len(n.Children)-1]
}

// A jump is a Backjump step. The zero jump is none.
type jump struct {
	to   int // the cell to blame
	step int64
}

// after returns the jump that is under way once a state's step is made.
func (j jump) after(state *search.State) jump {
	switch state.Last.Kind {
	case search.Backjump:
		return jump{state.Last.Cell, state.Steps}
	case search.Erase:
		return j
	default:
		return jump{}
	}
}

// spare marks a node, and those that stand above it, as far as a jump leaps over them.
func (s *sweep) spare(n *Node, j jump) {
	for ; j.step != 0 && n.Kind != Root && n.Cell != j.to; n = s.standing[n.Depth-1] {
		n.Spared = j.step
	}
}

// spareUnseen marks a node's last guess if the node is erased straight after it,
// which only a jump does. That finds jumps that a checkpoint hid, or that blame nothing.
func (n *Node) spareUnseen(state *search.State) {
	last := n.lastChild()
	if last != nil && last.Kind == Guess && last.Spared == 0 && last.End == state.Steps-1 {
		last.Spared = last.End
	}
}
