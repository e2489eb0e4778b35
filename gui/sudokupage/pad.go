package sudokupage

import "backtrack/gui/kit"

// keysInARow is the most digits that the pad puts side by side.
const keysInARow = 16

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

// padColumns gives the pad a second row for the large grids.
func (p *Page) padColumns() int {
	rows := 1 + int(p.puzzle().Size)/keysInARow
	return (len(p.keys()) + rows - 1) / rows
}
