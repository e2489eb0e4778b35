package queens

import (
	"fmt"
	"slices"
	"strconv"

	"backtrack/engine"
	"backtrack/engine/search"
)

// CellName returns a row's name, such as "row 4".
func (p Puzzle) CellName(row int) string { return "row " + strconv.Itoa(row+1) }

// ValueName returns a column's number.
func (p Puzzle) ValueName(value int) string { return strconv.Itoa(value) }

// Tell says what the last step of a search of the puzzle did, and why.
func (p Puzzle) Tell(strategy engine.Strategy, state search.State) string {
	row, col := state.Last.Cell+1, state.Last.Value
	switch state.Last.Kind {
	case search.Start:
		if strategy == engine.BruteForce {
			return "The search has not started. It will put a queen in every row, check them all, and lift one if that fails."
		}
		return "The search has not started. It will choose a row, try a column, check it, and lift a queen at a dead end."
	case search.Choose:
		return p.tellChoice(strategy, state)
	case search.Place:
		if strategy == engine.BruteForce {
			return fmt.Sprintf("Put a queen in row %d, column %d, without checking it.", row, col)
		}
		return fmt.Sprintf("No queen attacks row %d, column %d: place one there and go deeper.", row, col)
	case search.Force:
		line := "column"
		if p.boardAt(state.PathBefore()).countSafe(row-1) == 1 {
			line = "row"
		}
		return fmt.Sprintf("A queen is forced in row %d, column %d: it is the only safe square in that %s.", row, col, line)
	case search.Reject:
		attacker, target, _ := p.Attack(state)
		return fmt.Sprintf("No queen can go in row %d, column %d: the queen in row %d attacks it along %s.",
			row, col, attacker.Row+1, lineBetween(attacker, target))
	case search.Fail:
		return p.tellFailure(state)
	case search.DeadEnd:
		if state.Open.Value == search.NoValue {
			return fmt.Sprintf("Dead end: row %d has no safe square at all.", row)
		}
		return fmt.Sprintf("Dead end: row %d has no square left to try.", row)
	case search.Erase:
		if state.Open.Mode == search.Forced {
			return fmt.Sprintf("Lift the queen from row %d, column %d. It was forced, so keep backing up.", row, col)
		}
		return fmt.Sprintf("Backtrack: lift the queen from row %d, column %d, and look further along that row.", row, col)
	}
	if len(p.Clashes()) > 0 {
		state.Last.Kind = search.Fail
		return p.tellFailure(state) + " So there is no solution."
	}
	return state.Conclusion(state.Last.Kind)
}

func (p Puzzle) tellChoice(strategy engine.Strategy, state search.State) string {
	row := state.Last.Cell
	if strategy < engine.Bitmask {
		return fmt.Sprintf("The first row with no queen is row %d.", row+1)
	}
	safe := p.boardAt(state.Path).countSafe(row)
	switch {
	case strategy == engine.Bitmask:
		return fmt.Sprintf("The first row with no queen is row %d. Its masks leave %d of %d squares.", row+1, safe, p.N)
	case strategy == engine.MRV || safe == 0:
		return fmt.Sprintf("Row %d has the fewest safe squares: %d.", row+1, safe)
	default:
		return fmt.Sprintf("Nothing is forced, so guess. Row %d has the fewest safe squares: %d.", row+1, safe)
	}
}

func (p Puzzle) tellFailure(state search.State) string {
	a, b, found := p.Attack(state)
	if !found {
		r := propagation{mrv: mrv{bitmask{*p.boardAt(state.Path)}}}
		r.Choose()
		return fmt.Sprintf("Dead end: column %d needs a queen, and has no safe square left.", r.column+1)
	}
	opening := "Every row has a queen, so check them"
	if len(state.Path) == 0 {
		opening = "The placed queens already break the rule"
	}
	return fmt.Sprintf("%s: %v attacks %v along %s.", opening, a, b, lineBetween(a, b))
}

func lineBetween(a, b engine.Square) string {
	switch {
	case a.Row == b.Row:
		return "the row"
	case a.Col == b.Col:
		return "the column"
	default:
		return "a diagonal"
	}
}

// Attack returns the queen that caused the last step and the square it attacks,
// if the step rejected a square or a board for that.
func (p Puzzle) Attack(state search.State) (attacker, target engine.Square, found bool) {
	standing := p.Standing(state.Path)
	switch state.Last.Kind {
	case search.Reject:
		target = engine.Square{Row: state.Last.Cell, Col: state.Last.Value - 1}
	case search.Fail:
		standing = (Puzzle{N: p.N, Placed: standing}).Clashes()
		if len(standing) == 0 {
			return attacker, target, false
		}
		attacker = standing[0]
		i := slices.IndexFunc(standing[1:], func(queen engine.Square) bool { return Attacks(attacker, queen) })
		return attacker, standing[1+i], true
	default:
		return attacker, target, false
	}
	i := slices.IndexFunc(standing, func(queen engine.Square) bool { return Attacks(queen, target) })
	return standing[i], target, true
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
