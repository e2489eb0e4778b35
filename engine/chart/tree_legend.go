package chart

import (
	"backtrack/engine"
	"backtrack/engine/picture"
	"backtrack/engine/replay/tree"
	"backtrack/engine/words"
)

// DrawLegend names the shapes, in fewer words if the area is narrow.
func (t Tree) DrawLegend(s *picture.Scene, area picture.Rect) {
	s.Fill(picture.Rect{X: area.X, Y: area.Y, W: area.W, H: 1}, picture.Fade(s.Palette.Border, 0.6))
	at, pen := area.At(0, 0.55).Add(18, 0), SmallPen(s.Palette)
	scale := min(area.H/32, 0.75)
	type key struct {
		mark
		name, more string
	}
	special := key{mark{Node: &tree.Node{Kind: tree.Forced}}, "Forced", ""}
	if t.Strategy.Shows(engine.ConflictSets) {
		special = key{mark{Node: &tree.Node{}, spared: true}, "Jumped over", ""}
	}
	keys := []key{
		{mark{Node: &tree.Node{}, lit: true}, "Path", ""},
		special,
		{mark{Node: &tree.Node{}, outcome: tree.Solution}, "Solution", ""},
		{mark{Node: &tree.Node{}}, "Erased", ""},
		{mark{Node: &tree.Node{}, outcome: tree.DeadEnd}, "Dead end", ""},
		{mark{Node: &tree.Node{Kind: tree.Cut}, label: "7"}, "Rejected", ", so cut"},
		{mark{Node: &tree.Node{Kind: tree.Fold, Below: tree.Tally{Placements: 1}}}, "Folded", " placements"},
	}
	const roomy, shapeRoom, leastGap, mostGap = 740, 13, 15, 35
	var names string
	for i := range keys {
		if area.W >= roomy {
			keys[i].name += keys[i].more
		}
		names += keys[i].name
	}
	count := float32(len(keys))
	pen = pen.Fitting(names, area.W-count*(shapeRoom+leastGap)-8)
	gap := min((area.W-8-pen.Width(names))/count, mostGap)
	for _, key := range keys {
		key.scale = max(scale, legibleScale)
		key.at = at
		key.from = at.Add(0, -18*key.scale)
		key.across = key.scale
		key.down = key.scale
		key.draw(s)
		at.X += s.Text(key.name, at.Add(shapeRoom, 0), pen) + gap
	}
	if t.Now.Rejections > 0 {
		now := t.Now
		branches := words.Count(now.Rejections + now.Placements)
		text := "Checks have cut " + words.Count(now.Rejections) + " of " + branches + " branches"
		pen.Align = picture.Right
		if at.X+pen.Width(text) < area.Right() {
			s.Text(text, picture.Pt(area.Right()-12, at.Y), pen)
		}
	}
}
