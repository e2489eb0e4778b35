package queens

import (
	"strconv"

	"backtrack/engine"
	"backtrack/engine/search"
	"backtrack/engine/words"
)

// CellName returns a row's name, such as "row 4".
func (p Puzzle) CellName(row int) string { return "row " + strconv.Itoa(row+1) }

// ValueName returns a column's number.
func (p Puzzle) ValueName(value int) string { return strconv.Itoa(value) }

// Tell says what the last step of a search of the puzzle did, and why.
func (p Puzzle) Tell(strategy engine.Strategy, state search.State) string {
	queen := func(row, value int) string { return "a queen on " + engine.Square{Row: row, Col: value - 1}.String() }
	if sentence, ok := words.OtherWay(p.CellName, queen, state); ok {
		return sentence
	}
	textbook := words.Textbook{
		Cell:  p.CellName,
		Value: func(_, column int) string { return "column " + p.ValueName(column) },
		Placed: func(row, column int) string {
			return "the queen in " + words.Place(engine.Square{Row: row, Col: column - 1})
		},
	}
	if textbook.Tells(strategy, state) {
		return textbook.Tell(state)
	}
	return words.Queens{N: p.N}.Tell(strategy, state)
}

// Attacked returns a test for whether any of the queens attacks a square.
func (p Puzzle) Attacked(standing []engine.Square) func(engine.Square) bool {
	taken := make([]bool, p.lineCount())
	for _, queen := range standing {
		for _, line := range p.lines(queen) {
			taken[line] = true
		}
	}
	return func(square engine.Square) bool {
		lines := p.lines(square)
		return taken[lines[0]] || taken[lines[1]] || taken[lines[2]] || taken[lines[3]]
	}
}

// Masks returns the masks of the row that the last step was about, and last
// their AND. It returns none for a step that has no row.
func (p Puzzle) Masks(state search.State) []engine.BitRow {
	if !state.Last.Kind.HasCell() {
		return nil
	}
	b, row := p.boardAt(state.PathBefore()), state.Last.Cell
	return []engine.BitRow{
		engine.NewBitRow("columns", p.N, func(col int) bool { return !b.columns.has(col) }),
		engine.NewBitRow(`\ diagonals`, p.N, func(col int) bool { return !b.falling.has(p.N - row + col) }),
		engine.NewBitRow("/ diagonals", p.N, func(col int) bool { return !b.rising.has(row + col) }),
		engine.NewBitRow("AND", p.N, func(col int) bool { return b.Legal(row, col+1) }),
	}
}
