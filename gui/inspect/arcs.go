package inspect

import (
	"image/color"

	"fyne.io/fyne/v2"

	"backtrack/engine"
	"backtrack/engine/board"
	"backtrack/engine/chart"
	"backtrack/engine/csp"
	"backtrack/engine/picture"
	"backtrack/engine/search"
	"backtrack/engine/words"
	"backtrack/gui/kit"
	"backtrack/gui/watch"
)

// Arcs shows a search looking ahead: the arc in hand over the queue, and the values
// removed since the latest placement. It has no background.
type Arcs struct {
	kit.Surface
	run *watch.Run
}

// NewArcs returns the arcs of a run.
func NewArcs(ui *kit.UI, run *watch.Run) *Arcs {
	a := &Arcs{run: run}
	a.Init(ui, a, fyne.Size{}, a.draw)
	run.Listen(a.Refresh)
	return a
}

func buildArcs(p *Panel) inspector { return NewArcs(p.ui, p.run) }

// Buttons returns none.
func (a *Arcs) Buttons() []kit.Button { return nil }

// Actions returns none.
func (a *Arcs) Actions() []kit.Action { return nil }

// An arcsDrawing is one step being added to one scene.
type arcsDrawing struct {
	csp.Detail
	scene   *picture.Scene
	subject board.Subject
	state   search.State
	pen     picture.Pen
	pitch   float32
}

func (a *Arcs) draw(s *picture.Scene) {
	area := s.Bounds.Inset(14, 4)
	zoom := chart.Magnification(area)
	d := arcsDrawing{
		scene: s, subject: a.run.Subject(), state: a.run.Frame().State,
		pen: picture.Pen{Size: (kit.TextSize - 1) * zoom}, pitch: 21 * zoom,
	}
	d.Detail, _ = d.state.Detail.(csp.Detail)
	queue, removals := area.CutLeft(area.W * 0.4)
	queue.W -= 2 * kit.Gap
	if a.run.Strategy().Shows(engine.ArcQueue) {
		d.drawQueue(queue)
	} else {
		d.heading("Queue", &queue)
		const none = "Forward checking has none. It only checks the neighbours of each placement."
		s.Paragraph(none, queue, chart.SmallPen(s.Palette))
	}
	d.drawRemovals(removals)
}

// line cuts the next line from an area.
func (d *arcsDrawing) line(area *picture.Rect) picture.Rect {
	var line picture.Rect
	line, *area = area.CutTop(d.pitch)
	return line
}

// room returns how many more lines an area holds.
func (d *arcsDrawing) room(area picture.Rect) int { return max(int(area.H/d.pitch), 1) }

// write writes what fits of a text, and returns its width.
func (d *arcsDrawing) write(text string, line picture.Rect, c color.NRGBA) float32 {
	pen := d.pen
	pen.Color = c
	return d.scene.Text(pen.Shorten(text, line.W), line.At(0, 0.5), pen)
}

func (d *arcsDrawing) heading(text string, area *picture.Rect) {
	line, pen := d.line(area), d.pen
	pen.Face = picture.Bold
	pen.Size--
	pen.Color = d.scene.Palette.Muted
	d.scene.Text(pen.Shorten(text, line.W), line.At(0, 0.5), pen)
}

func (d *arcsDrawing) drawQueue(area picture.Rect) {
	p := d.scene.Palette
	if d.Queued == 0 {
		d.heading("Queue: none waiting", &area)
	} else {
		d.heading("Queue: "+words.Count(d.Queued)+" waiting", &area)
	}
	if d.InHand {
		line := d.line(&area)
		d.scene.Round(line.Inset(-kit.Gap+2, 0), 4, p.WarnSoft)
		if rest := d.drawArc(d.Arc, line); rest.W > d.pen.Width("in hand")+kit.Gap {
			_, rest = rest.CutLeft(rest.W - d.pen.Width("in hand") - 1)
			d.write("in hand", rest, p.Warn)
		}
	}
	for _, arc := range d.Queue[:min(len(d.Queue), d.room(area))] {
		d.drawArc(arc, d.line(&area))
	}
}

// drawArc writes an arc's two cells with an arrow between, and returns the rest of the line.
func (d *arcsDrawing) drawArc(arc csp.Arc, line picture.Rect) picture.Rect {
	p := d.scene.Palette
	first, _ := line.CutLeft((line.W - d.pitch) / 2)
	_, rest := line.CutLeft(d.write(d.subject.CellName(int(arc.Cell)), first, p.Ink))
	if arc.Other == arc.Cell {
		return rest
	}
	arrow, rest := rest.CutLeft(d.pitch * 1.3)
	board.Arrow(d.scene, arrow.At(0.22, 0.5), arrow.At(0.8, 0.5), 0, 1, p.Muted)
	_, rest = rest.CutLeft(d.write(d.subject.CellName(int(arc.Other)), rest, p.Ink))
	return rest
}

// drawRemovals lists the latest removals that fit, oldest first.
func (d *arcsDrawing) drawRemovals(area picture.Rect) {
	p, since := d.scene.Palette, "the start"
	if path := d.state.Path; len(path) > 0 {
		cell, value := int(path[len(path)-1].Cell), int(path[len(path)-1].Value)
		since = d.subject.CellName(cell) + " = " + board.ValueIn(d.subject, cell, value)
	}
	d.heading(words.Count(len(d.Removals))+" removed since "+since, &area)
	shown := d.Removals[max(len(d.Removals)-d.room(area), 0):]
	for i, removal := range shown {
		cell := int(removal.Cell)
		text := board.ValueIn(d.subject, cell, int(removal.Value)) + " from " + d.subject.CellName(cell)
		if removal.Other != removal.Cell {
			text += ", because of " + d.subject.CellName(int(removal.Other))
		}
		ink := p.Muted
		if i == len(shown)-1 && d.state.Last.Kind == search.Remove {
			ink = p.Ink
		}
		d.write(text, d.line(&area), ink)
	}
}
