package board

import (
	"image/color"

	"backtrack/engine/picture"
	"backtrack/engine/sudoku"
)

// AllColours holds the numbers of the colours that a player can give a cell.
const AllColours sudoku.Mask = 1<<9 - 1

// CellColour returns the colour with a number from 1 to 9. Digits can be read on it.
func CellColour(p *picture.Palette, number sudoku.Digit) color.NRGBA {
	hues := [...]color.NRGBA{
		{240, 70, 70, 255}, {255, 145, 20, 255}, {245, 215, 0, 255},
		{90, 200, 50, 255}, {0, 195, 185, 255}, {40, 135, 255, 255},
		{150, 95, 245, 255}, {250, 95, 200, 255}, {125, 128, 135, 255},
	}
	return picture.Mix(p.Card, hues[number-1], 0.38)
}

// drawColours gives each of a cell's colours an upright stripe.
func (d *sudokuDrawing) drawColours() {
	for cell, colours := range d.Colours {
		stripe := 0
		for number := range colours.All() {
			r := d.lattice.Cell(cell).Column(stripe, colours.Count(), 0)
			d.scene.Fill(r, CellColour(d.scene.Palette, number))
			stripe++
		}
	}
}
