package board

import (
	"image/color"
	"slices"

	"backtrack/engine/picture"
	"backtrack/engine/search"
)

// Text smaller than legibleFrom is left out, so chips keep a height that holds larger.
const legibleFrom, lowestLegibleChip = 6, 9.5

func (d *problemDrawing) drawGraph(f graphFit) {
	d.drawEdges(f)
	for i, n := range d.graph.nodes {
		box := f.box(n, f.centers[i])
		if n.scope != nil {
			d.drawConstraint(n, box)
			continue
		}
		d.drawVariable(i, box, f)
	}
	if d.Plain {
		return
	}
	taken := d.slotsBelow(f)
	for variable := range d.Variables {
		room, upwards := d.roomForValues(variable, f, taken)
		taken[variable] = room
		chips, size := d.chipsWithin(variable, room, max(f.radius*0.62, lowestLegibleChip))
		d.drawChipRows(chips, room, size, upwards)
	}
}

// edgeColor returns the colour of an edge, and whether it stands out. Of the edges of
// an all-different, only those of the pair in question do.
func (d *problemDrawing) edgeColor(e edge) (c color.NRGBA, lit bool) {
	p := d.scene.Palette
	same := func(index int) bool {
		constraint := d.Constraints[index]
		return slices.Contains(constraint.Scope, e.From) && slices.Equal(drawnScope(constraint), e.scope)
	}
	switch {
	case slices.ContainsFunc(d.Marks.Lit, same), slices.ContainsFunc(d.broken, same):
		return p.Bad, true
	case slices.ContainsFunc(d.inHand, same):
		return p.Warn, true
	default:
		return picture.Mix(p.Card, p.Muted, 0.5), false
	}
}

func (d *problemDrawing) drawEdges(f graphFit) {
	width := min(max(f.radius/20, 1), 2)
	for _, front := range []bool{false, true} {
		for _, e := range d.graph.edges {
			c, lit := d.edgeColor(e)
			switch {
			case lit && front:
				d.scene.Line(width*2.6, c, f.centers[e.From], f.centers[e.To])
			case !lit && !front:
				d.scene.Line(width, c, f.centers[e.From], f.centers[e.To])
			}
		}
	}
}

func (d *problemDrawing) drawConstraint(n node, box picture.Rect) {
	c := d.scene.Palette.Muted
	for _, e := range d.graph.edges {
		if ink, lit := d.edgeColor(e); lit && slices.Equal(e.scope, n.scope) {
			c = ink
		}
	}
	d.scene.Round(box, box.W/8, c)
	if d.Marks.Selected == n.name {
		d.scene.Outline(box.Inset(-4, -4), box.W/4, 2, d.scene.Palette.Accent)
	}
}

func (d *problemDrawing) drawVariable(variable int, box picture.Rect, f graphFit) {
	s, last := d.scene, d.State.Last
	fill, ink := d.colors(variable)
	s.Round(box, f.radius, fill)
	s.Outline(box, f.radius, min(max(f.radius/24, 1), 1.5), picture.Mix(fill, s.Palette.Ink, 0.45))
	if ring, marked := d.ring(variable); marked {
		width := min(max(f.radius/9, 1.5), 4)
		spread := width / 2
		if d.assigned[variable] != 0 {
			spread = width * 1.5 // a gap keeps the ring apart from a fill of its own colour
		}
		s.Outline(box.Inset(-spread, -spread), f.radius+spread, width, ring)
	}
	pen, name := f.namePen(), d.CellName(variable)
	pen.Color = ink
	pen.Size = max(pen.Fitting(name, box.W-6).Size, pen.Size*0.7)
	if pen.Size >= legibleFrom {
		s.Text(pen.Shorten(name, box.W-3), box.Center(), pen)
	}
	if last.Kind == search.DeadEnd && last.Cell == variable {
		Wall(s, picture.Around(box.At(1, 0).Add(-f.radius/4, f.radius/4), f.radius*0.75), d.Motion)
	}
}

// slotsBelow returns the room under each variable, which the layout keeps free of other nodes.
func (d *problemDrawing) slotsBelow(f graphFit) []picture.Rect {
	rooms := make([]picture.Rect, len(d.Variables))
	top := f.radius * 1.22
	for i := range rooms {
		at := f.centers[i]
		rooms[i] = picture.Rect{X: at.X + f.slot.X, Y: at.Y + top, W: f.slot.W, H: f.slot.Bottom() - top}.Inset(2, 0)
	}
	return rooms
}

// roomForValues returns where a variable's values go: below it, unless fewer of
// its edges leave upwards and nothing is in the way there.
func (d *problemDrawing) roomForValues(variable int, f graphFit, taken []picture.Rect) (room picture.Rect, up bool) {
	at, below := f.centers[variable], taken[variable]
	above := below
	above.Y = 2*at.Y - below.Bottom()
	downwards := 0
	for _, e := range d.graph.edges {
		if e.From != variable && e.To != variable {
			continue
		}
		other := f.centers[e.From+e.To-variable]
		switch steep := at.Distance(other) / 2; {
		case other.Y-at.Y > steep:
			downwards++
		case at.Y-other.Y > steep:
			downwards--
		}
	}
	inTheWay := func(r picture.Rect) bool { return r.Intersect(above).W > 0 && r.Intersect(above).H > 0 }
	if downwards <= 0 || slices.ContainsFunc(taken, inTheWay) {
		return below, false
	}
	for i, n := range d.graph.nodes {
		if inTheWay(f.box(n, f.centers[i])) {
			return below, false
		}
	}
	return above, true
}
