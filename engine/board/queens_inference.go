package board

import (
	"slices"

	"backtrack/engine"
	"backtrack/engine/csp"
	"backtrack/engine/picture"
	"backtrack/engine/search"
)

// ruledOut returns a test of whether a square is lost to its row: attacked by one
// of some queens, or removed by a search that looks ahead.
func (d *queensDrawing) ruledOut(standing []engine.Square) func(engine.Square) bool {
	attacked := d.Attacked(standing)
	detail, ok := d.State.Detail.(csp.Detail)
	if switches, _ := d.Strategy.Switches(); !ok || switches.Inference == engine.NoInference {
		return attacked
	}
	taken := make([]bool, d.N)
	for _, queen := range standing {
		taken[queen.Row] = true
	}
	return func(at engine.Square) bool {
		if taken[at.Row] {
			return attacked(at)
		}
		return !detail.Domains[at.Row].Has(at.Col + 1)
	}
}

// drawRemovals crosses out in red the squares removed since the latest placement, and
// lights those that an erasure has given back.
func (d *queensDrawing) drawRemovals() {
	detail, _ := d.State.Detail.(csp.Detail)
	if d.Plain || len(d.Heat) > 0 {
		return
	}
	s := d.scene
	box := func(removal csp.Removal) picture.Rect {
		return d.lattice.Box(engine.Square{Row: int(removal.Cell), Col: int(removal.Value) - 1})
	}
	for _, removal := range detail.Restored {
		r := box(removal)
		s.Fill(r, picture.Mix(s.Palette.GoodSoft, s.Palette.Good, 0.2))
		s.Circle(r.Center(), r.W*0.1, s.Palette.Good)
	}
	for _, removal := range freshRemovals(d.State) {
		r := box(removal)
		s.Fill(r, picture.Mix(s.Palette.BadSoft, s.Palette.Bad, 0.15))
		if r.W >= markedFrom && !isRemoving(d.State, int(removal.Cell), int(removal.Value)) {
			s.Cross(picture.Around(r.Center(), r.W*0.2), max(r.W/26, 1), s.Palette.Bad)
		}
	}
}

// drawInference shows the other row of the arc in hand, a conflict set, and a jump back.
func (d *queensDrawing) drawInference() {
	s, last := d.scene, d.State.Last
	if detail, _ := d.State.Detail.(csp.Detail); detail.InHand && last.Kind.Minor() {
		other := d.lattice.Row(int(detail.Arc.Other), d.N, 0)
		s.Outline(other, 0, min(2, other.H/3), s.Palette.Accent)
	}
	if d.State.Reason.Rule == search.WipedOut {
		s.Fill(d.lattice.Row(d.State.Reason.Cell, d.N, 0), picture.Fade(s.Palette.Bad, 0.4))
		Wall(s, d.wall(d.State.Reason.Cell), 0)
	}
	blamed := conflictSet(d.State)
	for _, queen := range d.standing {
		if slices.Contains(blamed, queen.Row) {
			Ring(s, d.mark(queen), s.Palette.Warn)
		}
	}
	if last.Kind == search.Backjump {
		from := d.wall(d.State.Reason.Cell)
		Wall(s, from, 0)
		link(s, from, d.mark(engine.Square{Row: last.Cell, Col: last.Value - 1}), leapBow, s.Palette.Warn)
	}
}
