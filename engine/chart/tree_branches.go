package chart

import (
	"image/color"

	"backtrack/engine/picture"
	"backtrack/engine/replay/tree"
)

// drawBranches joins nodes to their parents. A family hangs from one bar, which runs
// between two rows, so that however wide it is no branch crosses a node.
func drawBranches(s *picture.Scene, marks []mark) {
	p := s.Palette
	// In solid colours, and the strongest last, branches can share their bar.
	layers := [...]struct {
		color color.NRGBA
		width float32
		has   func(mark) bool
	}{
		{picture.Mix(p.Card, p.Muted, 0.22), 1, func(m mark) bool { return m.later }},
		{picture.Mix(p.Card, p.Bad, 0.35), 1, func(m mark) bool { return !m.later && m.Kind == tree.Cut }},
		{picture.Mix(p.Card, p.Muted, 0.6), 1, func(m mark) bool { return !m.later && m.Kind != tree.Cut && !m.lit }},
		{p.Accent, 2, func(m mark) bool { return m.lit && m.Kind != tree.Cut }},
	}
	for _, layer := range layers {
		for _, m := range marks {
			if m.Kind != tree.Root && m.Kind != tree.Fold && layer.has(m) {
				m.drawBranch(s, s.Thickness(layer.width*max(m.scale, 0.8)), layer.color)
			}
		}
	}
}

func (m mark) drawBranch(s *picture.Scene, width float32, c color.NRGBA) {
	end, bar := m.at, (m.from.Y+m.at.Y)/2
	if m.Kind == tree.Cut {
		end = m.cutEnd()
	}
	corners := [...]picture.Point{m.from, picture.Pt(m.from.X, bar), picture.Pt(end.X, bar), end}
	for i, to := range corners[1:] {
		from := corners[i]
		left := s.Snap(min(from.X, to.X) - width/2)
		top := s.Snap(min(from.Y, to.Y) - width/2)
		right := s.Snap(max(from.X, to.X) - width/2)
		bottom := s.Snap(max(from.Y, to.Y) - width/2)
		s.Fill(picture.Rect{X: left, Y: top, W: right - left + width, H: bottom - top + width}, c)
	}
}
