package reason

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/dustin/go-humanize/english"

	"backtrack/engine/sudoku"
)

// maxListed is how many cells or combinations a sentence spells out.
const maxListed = 6

func (b *board) name(cell int) string { return b.size.Square(cell).String() }

func (b *board) names(cells []int) string {
	if len(cells) > maxListed {
		return fmt.Sprintf("%d cells", len(cells))
	}
	var names []string
	for _, cell := range slices.Sorted(slices.Values(cells)) {
		names = append(names, b.name(cell))
	}
	return english.WordSeries(names, "and")
}

func (b *board) cageName(cage sudoku.Cage) string {
	return fmt.Sprintf("the %d cage at %s", cage.Sum, b.name(cage.Corner()))
}

func unitName(unit *sudoku.Unit) string { return unitNames([]sudoku.Unit{*unit}) }

// unitNames names units of one kind, as in "rows 2 and 5".
func unitNames(units []sudoku.Unit) string {
	var numbers []string
	for _, unit := range units {
		numbers = append(numbers, strconv.Itoa(unit.Index+1))
	}
	return english.PluralWord(len(units), units[0].Kind.String(), "") + " " + english.WordSeries(numbers, "and")
}

func symbols(digits sudoku.Mask) []string {
	var names []string
	for d := range digits.All() {
		names = append(names, d.String())
	}
	return names
}

func digitNames(digits sudoku.Mask, conjunction string) string {
	return english.WordSeries(symbols(digits), conjunction)
}

func combinationNames(sets []sudoku.Mask) string {
	if len(sets) > maxListed {
		return fmt.Sprintf("has %d combinations that fit", len(sets))
	}
	var sums []string
	for _, set := range sets {
		sums = append(sums, strings.Join(symbols(set), "+"))
	}
	slices.Sort(sums)
	return "can only be " + english.WordSeries(sums, "or")
}

// sentence tells a step: its pattern, and what that rules out.
func (b *board) sentence(s step) string {
	text := s.finding
	if len(s.struck) > 0 {
		text += ", which rules out " + b.removalNames(s.struck)
	}
	text = fmt.Sprintf("%s (%v).", text, s.technique)
	if text[0] == 'r' && unicode.IsDigit(rune(text[1])) {
		return text // a cell's name keeps its case
	}
	return strings.ToUpper(text[:1]) + text[1:]
}

// removalNames names removals, joining the cells that lose the same digits.
func (b *board) removalNames(struck []removal) string {
	var order []sudoku.Mask
	cells := map[sudoku.Mask][]int{}
	for _, r := range struck {
		if cells[r.digits] == nil {
			order = append(order, r.digits)
		}
		cells[r.digits] = append(cells[r.digits], r.cell)
	}
	var parts []string
	for _, digits := range order {
		parts = append(parts, digitNames(digits, "and")+" in "+b.names(cells[digits]))
	}
	return strings.Join(parts, "; ")
}
