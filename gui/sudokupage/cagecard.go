package sudokupage

import (
	"fmt"
	"strconv"
	"strings"

	"backtrack/engine/picture"
	"backtrack/engine/sudoku"
	"backtrack/engine/sudoku/technique"
	"backtrack/engine/words"
	"backtrack/gui/kit"
)

const (
	cardHeight = 84
	// mostCombinations is how many a cage lists, which is all of them on 9×9.
	mostCombinations = 12
)

// A remark is a line of help, which may be a warning.
type remark struct {
	text string
	bad  bool
}

// drawCard shows the choice of mode, the running total and the selected cage.
func (t *cageTool) drawCard(s *picture.Scene, c *kit.Control) {
	s.Card(s.Bounds)
	top, bottom := s.Bounds.Inset(10, 8).CutTop(30)
	modes, total := top.CutLeft(150)
	choice := kit.Choice{Labels: []string{"Cages", "Digits"}, Choose: func(i int) { t.setDigits(i == 1) }}
	if t.digits {
		choice.Chosen = 1
	}
	c.Segments(s, modes, choice)
	write := func(r remark, area picture.Rect, pen picture.Pen) {
		if r.bad {
			pen.Color = s.Palette.Bad
		}
		s.Paragraph(r.text, area, pen)
	}
	shown := t.page.shown()
	write(coverage(shown.Puzzle), total.Inset(12, 0), picture.Pen{Size: kit.SmallText + 1, Color: s.Palette.Muted})
	bottom.Y += 3
	write(t.describe(shown.Position()), bottom.Inset(2, 0), picture.Pen{Size: kit.TextSize, Color: s.Palette.Ink})
}

// coverage says how much of the grid is caged, and what the sums come to.
func coverage(p sudoku.Puzzle) remark {
	uncaged := p.Size.Cells()
	sum := 0
	sumless := 0
	full := p.Size.Total() * int(p.Size)
	for _, cage := range p.Clues {
		if cage.Kind != sudoku.Cage {
			continue
		}
		uncaged, sum = uncaged-len(cage.Cells), sum+cage.Value
		if cage.Value == sudoku.NoSum {
			sumless++
		}
	}
	switch {
	case uncaged > 0:
		text := fmt.Sprintf("%s not in a cage. Sums so far: %d of %d.", words.Of(uncaged, "cell"), sum, full)
		return remark{text, sum >= full}
	case sumless > 0:
		text := fmt.Sprintf("Every cell is caged, %s with no sum. Sums: %d of %d.",
			words.Of(sumless, "cage"), sum, full)
		return remark{text, sum >= full}
	case sum > full:
		return remark{fmt.Sprintf("The sums add up to %d, which is %d more than %d.", sum, sum-full, full), true}
	case sum < full:
		return remark{fmt.Sprintf("The sums add up to %d, which is %d less than %d.", sum, full-sum, full), true}
	default:
		return remark{text: fmt.Sprintf("Every cell is caged, and the sums add up to %d.", full)}
	}
}

// describe helps with the cage at the cursor.
func (t *cageTool) describe(position sudoku.Puzzle) remark {
	d := t.current()
	cells := words.Of(len(d.cells), "cell")
	least, most := position.Size.Digits().SumRange(len(d.cells))
	span := fmt.Sprintf("from %d to %d", least, most)
	if least == most {
		span = fmt.Sprintf("exactly %d", least)
	}
	switch {
	case !d.meant() && len(d.cells) < 2 && t.digits:
		return remark{text: "Type givens, as in a Sudoku. Select a cage to see its combinations."}
	case !d.meant() && len(d.cells) < 2:
		return remark{text: "Drag across cells, or hold Shift and use the arrows, then type the sum. " +
			"Shift-click adds or removes a cell; right-click takes one out."}
	case least > most:
		text := fmt.Sprintf("A cage of %s would repeat a digit: the most is %d.", cells, int(position.Size))
		return remark{text, true}
	case d.sum == sudoku.NoSum:
		return remark{text: fmt.Sprintf("%s with no sum, whose digits must only differ. Type a sum, %s.", cells, span)}
	case d.sum < least || d.sum > most:
		text := fmt.Sprintf("%s cannot add up to %d: the sum must be %s.", cells, d.sum, span)
		return remark{text, !d.promising(position.Size)}
	}
	combinations := technique.CombinationsLeft(position, sudoku.Clue{Kind: sudoku.Cage, Cells: d.cells, Value: d.sum})
	if len(combinations) == 0 {
		text := fmt.Sprintf("%d in %s: no combination is left beside the digits on the board.", d.sum, cells)
		return remark{text, true}
	}
	var sums []string
	for _, combination := range combinations[:min(len(combinations), mostCombinations)] {
		var text strings.Builder
		for digit := range combination.All() {
			if text.Len() > 0 {
				text.WriteByte('+')
			}
			text.WriteString(digit.String())
		}
		sums = append(sums, text.String())
	}
	if more := len(combinations) - len(sums); more > 0 {
		sums = append(sums, "and "+strconv.Itoa(more)+" more")
	}
	return remark{text: fmt.Sprintf("%d in %s, %s left: %s",
		d.sum, cells, words.Of(len(combinations), "combination"), strings.Join(sums, ", "))}
}
