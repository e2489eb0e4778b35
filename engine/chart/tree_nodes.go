package chart

import (
	"image/color"
	"math"

	"backtrack/engine/board"
	"backtrack/engine/picture"
	"backtrack/engine/replay/tree"
	"backtrack/engine/words"
)

// The measurements of a tree at zoom 1.
const (
	RowPitch   = 29
	nodeRadius = 9
	nodeText   = 11
	nodeGap    = 4
	// Below legibleScale only placements have text, no smaller than smallestText,
	// and below DotScale they are dots.
	legibleScale = 0.7
	DotScale     = 0.46
	smallestText = 8.5
	// Below speckScale across, cut branches would run together, and are left out.
	speckScale = 0.16
	// From ReadableScale up, a tree is read with ease.
	ReadableScale = 0.78
)

// Place returns the middle of a node in its tree.
func Place(n *tree.Node) picture.Point { return picture.Pt(n.X, RowPitch*(float32(n.Depth)+0.5)) }

// NodeLabel returns the text in a node.
func NodeLabel(subject board.Subject, n *tree.Node) string {
	switch {
	case n.Kind == tree.Root:
		return ""
	case n.Kind == tree.Fold:
		return words.Short(n.Below.Placements)
	case n.Kind == tree.Cut && n.End > n.Step:
		return board.ValueIn(subject, n.Cell, n.Value) + "–" + board.ValueIn(subject, n.Cell, n.LastValue)
	default:
		return board.ValueIn(subject, n.Cell, n.Value)
	}
}

// A paint is the colour that a value is named after, and one to write on it.
type paint struct{ fill, ink color.NRGBA }

// paintOf returns the paint of a placement, or nil.
func paintOf(subject board.Subject, n *tree.Node) *paint {
	problem, is := subject.(board.Problem)
	if !is || n.Kind != tree.Guess && n.Kind != tree.Forced {
		return nil
	}
	if fill, ink, named := problem.ValueColor(n.Cell, n.Value); named {
		return &paint{fill, ink}
	}
	return nil
}

// NodeWidth returns the room that a node takes in its row.
func NodeWidth(subject board.Subject, n *tree.Node) float32 {
	return shapeWidth(n, NodeLabel(subject, n)) + nodeGap
}

// shapeWidth returns the width of a node's shape. A fold's grows with each digit of its size.
func shapeWidth(n *tree.Node, label string) float32 {
	text := picture.Pen{Size: nodeText}.Width(label)
	switch n.Kind {
	case tree.Cut:
		return text + 2
	case tree.Fold:
		return max(text*1.3+10, 18+7*float32(math.Log10(float64(n.Below.Placements))))
	default:
		return max(text+7, 2*nodeRadius)
	}
}

// A mark is a node as it is drawn.
type mark struct {
	*tree.Node
	at, from     picture.Point // its middle, and its parent's
	scale        float32
	across, down float32 // the scales of the distances between nodes
	label        string
	outcome      tree.Outcome
	lit, current bool   // it is on the path; it is what the step on show is about
	spared       bool   // a backjump has leapt over it
	paint        *paint // nil unless its value is named after a colour
	later        bool   // it comes after the step on show
}

func (m mark) tone(p *picture.Palette, c color.NRGBA) color.NRGBA {
	if m.later {
		return picture.Mix(p.Card, c, 0.35)
	}
	return c
}

func (m mark) write(s *picture.Scene, at picture.Point, face picture.Face, c color.NRGBA) {
	s.Text(m.label, at, picture.Pen{
		Face:  face,
		Size:  max(nodeText*m.scale, smallestText),
		Color: m.tone(s.Palette, c),
		Align: picture.Center,
	})
}

func (m mark) box() picture.Rect {
	return picture.Rect{X: m.at.X, Y: m.at.Y}.Inset(-shapeWidth(m.Node, m.label)*m.scale/2, -nodeRadius*m.scale)
}

func (m mark) draw(s *picture.Scene) {
	switch m.Kind {
	case tree.Cut:
		m.drawCut(s)
	case tree.Fold:
		m.drawFold(s)
	default:
		m.drawPlacement(s)
	}
}

func (m mark) drawPlacement(s *picture.Scene) {
	p := s.Palette
	edge := p.Muted
	fill := p.Card
	ink := p.Ink
	switch {
	case m.spared && m.outcome == tree.Undecided:
		edge = p.Warn
		fill = p.WarnSoft
		ink = p.Warn
	case m.outcome == tree.DeadEnd:
		edge = p.Bad
		fill = p.BadSoft
		ink = p.Bad
	case m.outcome == tree.Solution || m.Kind == tree.Forced:
		edge = p.Good
		fill = p.GoodSoft
		ink = p.Good
	case m.lit:
		edge = p.Accent
	}
	face, box := picture.Regular, m.box()
	if m.lit {
		face = picture.Bold
		fill = edge
		ink = p.OnAccent
	}
	dot := edge
	if m.paint != nil {
		dot = m.paint.fill
		fill = picture.Mix(p.Card, m.paint.fill, 0.35)
		ink = p.Ink
		if m.lit {
			fill = m.paint.fill
			ink = m.paint.ink
		}
	}
	if m.current {
		halo := picture.Around(m.at, 0).Inset(-max(box.W/2, 2)-3.5, -max(box.H/2, 2)-3.5)
		s.Round(halo, halo.H/2, picture.Fade(edge, 0.3))
	}
	if m.scale < DotScale {
		s.Circle(m.at, max(nodeRadius*m.scale*0.8, 1.8), m.tone(p, dot))
		return
	}
	s.Round(box, box.H/2, m.tone(p, edge))
	s.Round(box.Inset(1, 1), box.H/2, m.tone(p, fill))
	m.write(s, s.Aligned(box).Center(), face, ink)
	if m.outcome == tree.Undecided || m.scale < legibleScale {
		return
	}
	badge := picture.Around(box.At(1, 1).Add(-1.5*m.scale, -2*m.scale), 4*m.scale)
	s.Circle(badge.Center(), 5.5*m.scale, p.Card)
	s.Circle(badge.Center(), 4.5*m.scale, m.tone(p, edge))
	if m.outcome == tree.DeadEnd {
		s.Cross(badge.Inset(0.2, 0.2), 1.1*m.scale, p.Card)
	} else {
		s.Tick(badge.Inset(-0.3, 0), 1.1*m.scale, p.Card)
	}
}

// drawCut draws the bar at which a branch stops, over the candidate.
func (m mark) drawCut(s *picture.Scene) {
	box, face := m.box(), picture.Regular
	if m.current {
		face = picture.Bold
		s.Round(box.Inset(-3, -1), 4, s.Palette.WarnSoft)
		s.Outline(box.Inset(-3, -1), 4, 1, s.Palette.Warn)
	}
	bar := picture.Rect{X: m.at.X - max(box.W, 1)/2, Y: m.cutEnd().Y, W: max(box.W, 1), H: s.Thickness(1.5 * m.scale)}
	s.Fill(bar, m.tone(s.Palette, picture.Mix(s.Palette.Card, s.Palette.Bad, 0.7)))
	if min(m.across, m.down) >= legibleScale*0.8 {
		m.write(s, m.at.Add(0, 2.5*m.scale), face, s.Palette.Bad)
	}
}

func (m mark) cutEnd() picture.Point { return m.at.Add(0, -6*min(m.scale, m.down)) }

// drawFold draws a triangle, which is green if a solution is in it.
func (m mark) drawFold(s *picture.Scene) {
	m.scale = min(m.scale, m.down)
	p := s.Palette
	box := m.box()
	apex := m.from.Add(0, nodeRadius*m.scale)
	edge := picture.Mix(p.Card, p.Muted, 0.55)
	fill := p.Well
	ink := p.Ink
	if m.Below.Solutions > 0 {
		edge = p.Good
		fill = p.GoodSoft
		ink = p.Good
	}
	// A deep tree that is squeezed to fit still has room along its rows for the sizes.
	text := min(m.across, max(m.scale, ReadableScale))
	box = box.Inset(box.W*(1-text/m.scale)/2, 0)
	left := box.At(0, 1).Add(0, 2*m.scale)
	right := box.At(1, 1).Add(0, 2*m.scale)
	s.Polygon(m.tone(p, fill), []picture.Point{apex, right, left})
	s.Line(1, m.tone(p, edge), apex, right, left, apex)
	if m.scale >= DotScale/2 && text >= legibleScale {
		m.scale = text
		m.write(s, left.Towards(right, 0.5).Add(0, -6.5*text), picture.Regular, ink)
	}
}
