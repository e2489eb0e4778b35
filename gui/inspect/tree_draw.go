package inspect

import (
	"image/color"
	"slices"
	"strings"

	"backtrack/engine/figure"
	"backtrack/engine/picture"
	"backtrack/engine/search"
	"backtrack/engine/tree"
	"backtrack/gui/kit"
)

const (
	treeMargin   = 6
	gutterWidth  = 54
	legendHeight = 30
	// From this height the tree has its legend under it.
	roomyTree = 250
)

func (t *Tree) draw(s *picture.Scene) {
	area := s.Bounds
	if area.H >= roomyTree || t.shown == nil {
		var legend picture.Rect
		area, legend = area.CutTop(area.H - legendHeight)
		t.drawLegend(s, legend)
	}
	gutter, rest := area.CutLeft(gutterWidth)
	t.aim(rest.Inset(treeMargin, 2), 1.15*magnification(area))
	if t.read(); t.shown == nil {
		s.Paragraph("Play or Step to grow the search tree. Click a node to go there, click a triangle to unfold it, drag to pan and scroll to zoom.",
			area.Inset(max(area.W-420, 24)/2, 4), picture.Pen{Size: kit.TextSize, Color: s.Palette.Muted, Align: picture.Center})
		return
	}
	s.Within(gutter, func() { t.drawGutter(s, gutter) })
	s.Within(rest, func() { t.drawNodes(s, rest) })
	if t.pointer != nil && area.Contains(*t.pointer) {
		if n := t.nodeAt(*t.pointer); n != nil {
			t.drawTip(s, n)
		}
	}
}

// aim fits the camera to the room that there is.
func (t *Tree) aim(window picture.Rect, spread float32) {
	resized := window != t.camera.window
	t.camera.window, t.camera.spread = window, spread
	if t.camera.pan(0, 0); resized && t.shown != nil && !t.roaming {
		t.camera.show(place(t.shown.tip()))
	}
}

func (t *Tree) mark(n *tree.Node, at, from picture.Point) mark {
	now, path := t.shown.now, t.shown.path
	m := mark{Node: n, at: at, from: from, outcome: n.Outcome, later: n.Step > now.Steps}
	m.scale, m.across, m.label = t.camera.nodeScale(), t.camera.scale().X, nodeLabel(t.run.Subject(), n)
	m.lit, m.current = n.Depth < len(path) && path[n.Depth] == n, n == t.shown.tip()
	switch {
	case m.current && (now.Last.Kind.Stuck() || now.Last.Kind == search.Exhausted && now.Solutions == 0):
		m.outcome = tree.DeadEnd
	case m.lit && now.Last.Kind != search.Solved:
		m.outcome = tree.Undecided // it is yet to be found
	}
	return m
}

// drawNodes draws what is in view. The branches of one colour are one shape.
func (t *Tree) drawNodes(s *picture.Scene, area picture.Rect) {
	p, scale := s.Palette, t.camera.nodeScale()
	var tried, cut, later, lit [][]picture.Point
	var marks []mark
	near := area.Inset(-60*scale, -rowPitch*t.camera.scale().Y)
	t.shown.root.Walk(func(n, parent *tree.Node) {
		at := t.camera.at(place(n))
		from := at
		if parent != nil {
			from = t.camera.at(place(parent))
		}
		if at.Y < near.Y || at.Y > near.Bottom() || max(at.X, from.X) < near.X || min(at.X, from.X) > near.Right() {
			return
		}
		m := t.mark(n, at, from)
		if marks = append(marks, m); parent == nil || n.Kind == tree.Fold {
			return
		}
		if n.Kind == tree.Cut {
			at = m.cutEnd()
		}
		switch {
		case m.later:
			later = append(later, picture.Stroke(from, at, 1))
		case n.Kind == tree.Cut:
			cut = append(cut, picture.Stroke(from, at, 1))
		case m.lit:
			lit = append(lit, picture.Stroke(from, at, max(2.5*scale, 1.6)))
		default:
			tried = append(tried, picture.Stroke(from, at, max(1.2*scale, 0.8)))
		}
	})
	s.Polygon(picture.Fade(p.Muted, 0.16), later...)
	s.Polygon(picture.Fade(p.Bad, 0.28), cut...)
	s.Polygon(picture.Fade(p.Muted, 0.6), tried...)
	for _, m := range marks {
		if !m.lit {
			m.draw(s)
		}
	}
	s.Polygon(p.Accent, lit...)
	for _, m := range marks {
		if m.lit {
			m.draw(s)
		}
	}
}

// drawGutter names the cell that each row decides: on the path, or else if it is the
// same right across the row.
func (t *Tree) drawGutter(s *picture.Scene, gutter picture.Rect) {
	const mixed = -1
	cells := map[int]int{}
	t.shown.root.Walk(func(n, _ *tree.Node) {
		if cell, seen := cells[n.Depth]; n.Kind == tree.Fold || n.Kind == tree.Root {
			return
		} else if seen && cell != n.Cell {
			cells[n.Depth] = mixed
		} else {
			cells[n.Depth] = n.Cell
		}
	})
	free := gutter.Y
	for depth := 0; depth <= len(cells); depth++ {
		pen, text := picture.Pen{Size: nodeText, Color: s.Palette.Muted}, "start"
		at := picture.Pt(gutter.X+10, t.camera.at(place(&tree.Node{Depth: depth})).Y)
		cell := cells[depth]
		if depth < len(t.shown.path) {
			cell, pen.Color = t.shown.path[depth].Cell, s.Palette.Accent
		}
		if at.Y-pen.Size/2 < free || at.Y+pen.Size/2 > gutter.Bottom() || cell == mixed {
			continue
		}
		if depth > 0 {
			text = t.run.Subject().CellName(cell)
		}
		s.Text(pen.Shorten(text, gutter.W-10), at, pen)
		free = at.Y + pen.Size
	}
}

func (t *Tree) drawLegend(s *picture.Scene, area picture.Rect) {
	s.Fill(picture.Rect{Y: area.Y, W: area.W, H: 1}, picture.Fade(s.Palette.Border, 0.6))
	at, pen := area.At(0, 0.53).Add(18, 0), smallPen(s.Palette)
	for _, key := range []struct {
		mark
		name string
	}{
		{mark{Node: &tree.Node{}, lit: true}, "Path"},
		{mark{Node: &tree.Node{Kind: tree.Forced}}, "Forced"},
		{mark{Node: &tree.Node{}, outcome: tree.DeadEnd}, "Dead end"},
		{mark{Node: &tree.Node{Kind: tree.Cut}, label: "7"}, "Rejected, so cut"},
		{mark{Node: &tree.Node{Kind: tree.Fold, Below: tree.Tally{Placements: 1}}}, "Folded placements"},
	} {
		key.at, key.from, key.scale, key.across = at, at.Add(0, -13), 0.75, 0.75
		key.draw(s)
		at.X += s.Text(key.name, at.Add(13, 0), pen) + 35
	}
	if now := t.run.Frame(); now.Rejections > 0 {
		text := "Checks have cut " + figure.Count(now.Rejections) + " of " + figure.Count(now.Rejections+now.Placements) + " branches"
		if pen.Align = picture.Right; at.X+pen.Width(text) < area.Right() {
			s.Text(text, picture.Pt(area.Right()-12, at.Y), pen)
		}
	}
}

// describe returns the lines that say what a node is and what a click on it does.
func (t *Tree) describe(n *tree.Node) []string {
	subject := t.run.Subject()
	if n.Kind == tree.Root {
		return []string{"The puzzle, before any placement", tallyInWords(n.Below), "Click to go to the start"}
	}
	cell, click := subject.CellName(n.Cell), "Click to go to step "+figure.Count(n.Step)
	name := cell + " = " + subject.ValueName(n.Value)
	switch {
	case n.Kind == tree.Cut:
		return []string{cell + " cannot be " + nodeLabel(subject, n), "Rejected, so nothing below it was searched", click}
	case n.Kind == tree.Fold:
		return []string{"Below " + name, tallyInWords(n.Below), "Click to unfold"}
	case n.Folded:
		click += ", right-click to unfold"
	case len(n.Children) > 0 && n.End != 0 && !slices.Contains(t.shown.path, n):
		click += ", right-click to fold"
	}
	if n.Kind == tree.Forced {
		name += ", forced"
	}
	return []string{name + [...]string{tree.DeadEnd: ": a dead end", tree.Solution: ": a solution"}[n.Outcome], tallyInWords(n.Below), click}
}

func tallyInWords(below tree.Tally) string {
	parts := []string{figure.Of(below.Placements, "placement")}
	if below.Rejections > 0 {
		parts = append(parts, figure.Of(below.Rejections, "rejection"))
	}
	if below.Solutions > 0 {
		parts = append(parts, figure.Of(below.Solutions, "solution"))
	}
	return strings.Join(parts, ", ") + " below"
}

// drawTip describes a node in a box beside it.
func (t *Tree) drawTip(s *picture.Scene, n *tree.Node) {
	const inset, pitch = 9, 16
	p, lines, at := s.Palette, t.describe(n), t.camera.at(place(n))
	pen, box := picture.Pen{Size: kit.SmallText}, picture.Rect{H: pitch*float32(len(lines)) + inset}
	for _, line := range lines {
		box.W = max(box.W, pen.Width(line)+2*inset)
	}
	reach := nodeWidth(t.run.Subject(), n)*t.camera.nodeScale()/2 + inset
	if box.X = at.X + reach; box.Right() > s.Bounds.W {
		box.X = max(at.X-reach-box.W, 0)
	}
	box.Y = max(min(at.Y-box.H/2, s.Bounds.H-box.H-2), 2)
	s.Round(box, 6, p.Ink)
	for i, line := range lines {
		pen.Color = [...]color.NRGBA{p.Card, p.Card, picture.Mix(p.Card, p.Ink, 0.3)}[i]
		s.Text(line, box.At(0, 0).Add(inset, (inset+pitch)/2+pitch*float32(i)), pen)
	}
}
