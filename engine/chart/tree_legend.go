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
	for _, key := range []key{
		{mark{Node: &tree.Node{}, lit: true}, "Path", ""},
		special,
		{mark{Node: &tree.Node{}, outcome: tree.DeadEnd}, "Dead end", ""},
		{mark{Node: &tree.Node{Kind: tree.Cut}, label: "7"}, "Rejected", ", so cut"},
		{mark{Node: &tree.Node{Kind: tree.Fold, Below: tree.Tally{Placements: 1}}}, "Folded", " placements"},
	} {
		key.scale = max(scale, legibleScale)
		key.at = at
		key.from = at.Add(0, -18*key.scale)
		key.across = key.scale
		key.down = key.scale
		key.draw(s)
		if area.W >= 540 {
			key.name += key.more
		}
		at.X += s.Text(key.name, at.Add(13, 0), pen) + 35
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
