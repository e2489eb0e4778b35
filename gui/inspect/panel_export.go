package inspect

import (
	"backtrack/engine/chart"
	"backtrack/engine/picture"
)

// FoldedTree returns the tree and its size if it is on show and was folded or unfolded
// by hand. Otherwise it has no Root.
func (p *Panel) FoldedTree() (chart.Tree, picture.Point) {
	t := p.inspectors[TreeTab].(*Tree)
	if t.shown == nil || t.edits == 0 || t.shown.now.Steps != p.run.Frame().Steps {
		return chart.Tree{}, picture.Point{}
	}
	return t.chart(t.camera), t.shown.size
}
