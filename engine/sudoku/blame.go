package sudoku

import (
	"fmt"
	"strings"
)

// blame explains why a digit is not legal in a cell.
func (b *board) blame(cell int, d Digit) Account {
	p := b.puzzle
	layout := p.Size.Layout()
	for _, index := range layout.UnitsOf[cell] {
		unit := layout.Units[index]
		holders := b.grid.holding(unit.Cells, d.Mask())
		if len(holders) == 0 {
			continue
		}
		where := p.spell(holders[0])
		switch at := p.Size.Square(holders[0]); unit.Kind {
		case Row:
			where = fmt.Sprintf("column %d", at.Col+1)
		case Column:
			where = fmt.Sprintf("row %d", at.Row+1)
		}
		return say("%v cannot go in %s: that %v already has %s, in %s.", d, p.spell(cell), unit.Kind, d.spell(), where).
			showing(holders, unit.Cells)
	}
	cage := &b.cages[b.homes[cell].cage]
	if holders := b.grid.holding(cage.Cells, d.Mask()); len(holders) > 0 {
		return say("%v cannot go in %s: %s already has %s.", d, p.spell(cell), cage.spell(), d.spell()).showing(holders, cage.Cells)
	}
	return cage.blameSum(d, b.digits).showing(nil, cage.Cells)
}

// blameSum explains why a digit puts the cage's sum out of reach.
func (c *cageState) blameSum(d Digit, digits Mask) Account {
	empty, owed := c.left()
	least, most := (digits &^ c.held &^ d.Mask()).SumRange(empty - 1)
	if least > most {
		return say("%v cannot help: %s has more cells than there are digits.", d, c.spell())
	}
	verdict := "too small"
	bound := fmt.Sprintf("at most %d", most)
	if owed-int(d) < least {
		verdict, bound = "too big", fmt.Sprintf("at least %d", least)
	}
	subject, holds := d.String(), ""
	if d > 9 {
		subject = fmt.Sprintf("%v (%d)", d, uint8(d))
	}
	if c.held != 0 {
		holds = fmt.Sprintf(" already holds %d and", c.held.Sum())
	}
	switch {
	case empty == 1:
		return say("%s is %s: %s%s needs exactly %d.", subject, verdict, c.spell(), holds, owed)
	case int(d) > owed && c.held != 0:
		return say("%s is too big: %s already holds %d.", subject, c.spell(), c.held.Sum())
	case empty == 2:
		return say("%s is %s: %s%s has one more cell to fill, with %s.", subject, verdict, c.spell(), holds, bound)
	default:
		return say("%s is %s: %s%s has %d more cells to fill, with %s.", subject, verdict, c.spell(), holds, empty-1, bound)
	}
}

// spell names the cage in a sentence.
func (c Clue) spell() string {
	if c.Value == NoSum {
		return "this cage"
	}
	return fmt.Sprintf("this cage of %d", c.Value)
}

// spell returns the digit with its article, as in "a 7" or "an 8".
func (d Digit) spell() string {
	const vowelSounds = "8AEFHILMNO"
	if strings.ContainsAny(d.String(), vowelSounds) {
		return "an " + d.String()
	}
	return "a " + d.String()
}
