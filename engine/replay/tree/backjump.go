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

// spareBelow marks the standing nodes that a jump from a node back to a cell leaps over.
func (s *sweep) spareBelow(from *Node, cell int, step int64) {
	for i := from.Depth; i > 0 && s.standing[i].Cell != cell; i-- {
		s.standing[i].Spared = step
	}
}

// spareUnseen marks a node's last guess if the node is erased straight after it,
// which only a jump does. The jump's own step may lie in a fold.
func (n *Node) spareUnseen(state *search.State) {
	last := n.lastChild()
	if last != nil && last.Kind == Guess && last.Spared == 0 && last.End == state.Steps-1 {
		last.Spared = last.End
	}
}
