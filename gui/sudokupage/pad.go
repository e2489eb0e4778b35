package sudokupage

import (
	"slices"

	"backtrack/engine/picture"
	"backtrack/gui/kit"
)

const (
	keyGap        = 4
	keysInARow    = 16
	wordKeyShare  = 1.5 // how much wider than a digit's key a word's is
	doubleRowsPad = 60
)

// keys returns the buttons of the digit pad.
func (p *Page) keys() []kit.Button {
	var keys []kit.Button
	if p.caging() {
		for _, r := range "1234567890" {
			keys = append(keys, kit.Button{Label: string(r), Click: func() { p.cages.typedRune(r) }})
		}
		return append(keys,
			kit.Button{Label: "Delete", Click: p.cages.delete}, kit.Button{Label: "Enter", Click: p.cages.enter})
	}
	for d := range p.puzzle().Size.Digits().All() {
		keys = append(keys, kit.Button{Label: d.String(), Click: func() { p.enter(d) }})
	}
	notes := kit.Button{Label: "Notes", Click: p.flipNoting}
	if p.noting {
		notes.Style = kit.Latched
	}
	return append(keys, kit.Button{Label: "Erase", Click: p.clear}, notes)
}

func (p *Page) padRows() int { return 1 + int(p.puzzle().Size)/keysInARow }

// fitPad gives the pad a second row for the large grids.
func (p *Page) fitPad() {
	height := float32(kit.ButtonHeight)
	if p.padRows() > 1 {
		height = doubleRowsPad
	}
	if height != p.pad.Min.Height {
		p.pad.Min.Height = height
		p.Relayout()
	}
}

func (p *Page) drawPad(s *picture.Scene, c *kit.Control) {
	keys, rows := p.keys(), p.padRows()
	share := func(key kit.Button) float32 {
		if len(key.Label) > 1 {
			return wordKeyShare
		}
		return 1
	}
	for i, row := range slices.Collect(slices.Chunk(keys, (len(keys)+rows)/rows)) {
		at, shares := s.Bounds.Row(i, rows, keyGap), float32(0)
		for _, key := range row {
			shares += share(key)
		}
		unit := (at.W + keyGap) / shares
		for _, key := range row {
			at.W = unit*share(key) - keyGap
			c.Button(s, at, key)
			at.X += at.W + keyGap
		}
	}
}
