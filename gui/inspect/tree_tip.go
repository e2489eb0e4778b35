package inspect

import (
	"image/color"
	"slices"
	"strings"

	"backtrack/engine/board"
	"backtrack/engine/chart"
	"backtrack/engine/picture"
	"backtrack/engine/replay/tree"
	"backtrack/engine/words"
	"backtrack/gui/kit"
)

// describe returns the lines that say what a node is and what a click on it does.
func (t *Tree) describe(n *tree.Node) []string {
	subject := t.run.Subject()
	if n.Kind == tree.Root {
		return []string{"The puzzle, before any placement", tallyInWords(n.Below), "Click to go to the start"}
	}
	cell := subject.CellName(n.Cell)
	click := "Click to go to step " + words.Count(n.Step)
	name := cell + " = " + board.ValueIn(subject, n.Cell, n.Value)
	switch {
	case n.Kind == tree.Cut:
		return []string{
			cell + " cannot be " + chart.NodeLabel(subject, n),
			"Rejected, so nothing below it was searched",
			click,
		}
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
	if n.Spared != 0 {
		name += ", jumped over"
	}
	outcomes := [...]string{tree.DeadEnd: ": a dead end", tree.Solution: ": a solution"}
	return []string{name + outcomes[n.Outcome], tallyInWords(n.Below), click}
}

func tallyInWords(below tree.Tally) string {
	parts := []string{words.Of(below.Placements, "placement")}
	if below.Rejections > 0 {
		parts = append(parts, words.Of(below.Rejections, "rejection"))
	}
	if below.Solutions > 0 {
		parts = append(parts, words.Of(below.Solutions, "solution"))
	}
	return strings.Join(parts, ", ") + " below"
}

// drawTip describes a node in a box beside it.
func (t *Tree) drawTip(s *picture.Scene, n *tree.Node) {
	const inset, pitch = 9, 16
	p := s.Palette
	lines := t.describe(n)
	at := t.camera.at(chart.Place(n))
	pen := picture.Pen{Size: kit.SmallText}
	box := picture.Rect{H: pitch*float32(len(lines)) + inset}
	for _, line := range lines {
		box.W = max(box.W, pen.Width(line)+2*inset)
	}
	reach := chart.NodeWidth(t.run.Subject(), n)*t.camera.nodeScale()/2 + inset
	box.X = at.X + reach
	if box.Right() > s.Bounds.W {
		box.X = max(at.X-reach-box.W, 0)
	}
	box.Y = max(min(at.Y-box.H/2, s.Bounds.H-box.H-2), 2)
	s.Round(box, 6, p.Ink)
	for i, line := range lines {
		pen.Color = [...]color.NRGBA{p.Card, p.Card, picture.Mix(p.Card, p.Ink, 0.3)}[i]
		s.Text(line, box.At(0, 0).Add(inset, (inset+pitch)/2+pitch*float32(i)), pen)
	}
}
