package tree

// cousinGap is the extra room between nodes that have different parents.
const cousinGap = 8

// Arrange sets each node's X, so that a parent is over the middle of its children
// and subtrees lie as close as the widths of their nodes allow. The tree starts at
// 0, and its width and its number of rows are returned.
func Arrange(root *Node, width func(*Node) float32) (total float32, rows int) {
	shape := pack(root, width)
	var all extent
	for _, row := range shape.rows {
		all = extent{min(all.left, row.left+shape.shift), max(all.right, row.right+shape.shift)}
	}
	root.X = -all.left
	root.Walk(func(n, parent *Node) {
		if parent != nil {
			n.X += parent.X
		}
	})
	return all.right - all.left, len(shape.rows)
}

type extent struct{ left, right float32 }

// An outline is how far a subtree reaches in each row, once shift is added. The
// deepest row is first, so that joining two costs only the rows that they share.
type outline struct {
	rows  []extent
	shift float32
}

func (o outline) row(depth int) *extent { return &o.rows[len(o.rows)-1-depth] }

// pack sets the X of everything below a node, relative to each one's parent, and
// returns the outline round the node.
func pack(n *Node, width func(*Node) float32) outline {
	var all outline
	for i, child := range n.Children {
		next := pack(child, width)
		if i == 0 {
			all, child.X = next, 0
		} else {
			child.X = all.clearance(next)
			next.shift += child.X
			all = all.join(next)
		}
	}
	if len(n.Children) > 0 {
		middle := n.Children[len(n.Children)-1].X / 2
		for _, child := range n.Children {
			child.X -= middle
		}
		all.shift -= middle
	}
	half := width(n) / 2
	all.rows = append(all.rows, extent{-half - all.shift, half - all.shift})
	return all
}

// clearance returns how far another outline must move to lie right of this one.
func (o outline) clearance(next outline) (by float32) {
	for depth := range min(len(o.rows), len(next.rows)) {
		by = max(by, o.row(depth).right+o.shift-next.row(depth).left-next.shift+float32(min(depth, 1))*cousinGap)
	}
	return by
}

// join returns the outline round two, and reuses the deeper.
func (o outline) join(other outline) outline {
	if len(other.rows) > len(o.rows) {
		o, other = other, o
	}
	by := other.shift - o.shift
	for depth := range other.rows {
		row, added := o.row(depth), other.row(depth)
		*row = extent{min(row.left, added.left+by), max(row.right, added.right+by)}
	}
	return o
}
