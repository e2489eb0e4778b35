package sudoku

import (
	"fmt"
	"strings"

	"backtrack/engine"
	"backtrack/engine/search"
)

// An Account says what a step did and why.
type Account struct {
	Sentence string
	Blamed   []int // the cells whose digits caused the step
	Lit      []int // the cells of the unit or cage that caused it
}

// CellName returns a cell's name, such as "r4c8".
func (p Puzzle) CellName(cell int) string { return p.Size.Square(cell).String() }

// ValueName returns the symbol of a digit.
func (p Puzzle) ValueName(value int) string { return Digit(value).String() }

// Tell returns the sentence for the state's last step.
func (p Puzzle) Tell(strategy engine.Strategy, state search.State) string {
	return p.Account(strategy, state).Sentence
}

// Account explains the last step of a search of the puzzle.
func (p Puzzle) Account(strategy engine.Strategy, state search.State) Account {
	cell, d := state.Last.Cell, Digit(state.Last.Value)
	at := p.spell(cell)
	switch state.Last.Kind {
	case search.Start:
		if strategy == engine.BruteForce {
			return say("The search has not started. It will fill every cell, check the full grid, and erase if that fails.")
		}
		return say("The search has not started. It will choose a cell, try a digit, check it, and erase at a dead end.")
	case search.Choose:
		return p.tellChoice(strategy, state)
	case search.Place:
		if strategy == engine.BruteForce {
			return say("Write %v in %s, without checking it.", d, at)
		}
		return say("%v breaks no rule in %s: place it and go deeper.", d, at)
	case search.Force:
		return p.tellForced(state)
	case search.Reject:
		return p.boardAt(state.Path).blame(cell, d)
	case search.Fail:
		return p.tellFailure(state)
	case search.DeadEnd:
		return tellDeadEnd(at, state)
	case search.Erase:
		if state.Open.Mode == search.Forced {
			return say("Erase the %v in %s. It was forced, so keep backing up.", d, at)
		}
		return say("Backtrack: erase the %v in %s, and look for the next digit there.", d, at)
	}
	if _, broken := p.faultIn(p.Givens); broken {
		account := p.tellFailure(state)
		account.Sentence += " So there is no solution."
		return account
	}
	return say("%s", state.Conclusion(state.Last.Kind))
}

func say(format string, values ...any) Account {
	return Account{Sentence: fmt.Sprintf(format, values...)}
}

func (a Account) showing(blamed, lit []int) Account {
	a.Blamed, a.Lit = blamed, lit
	return a
}

// spell returns a cell's place in words.
func (p Puzzle) spell(cell int) string {
	at := p.Size.Square(cell)
	return fmt.Sprintf("row %d, column %d", at.Row+1, at.Col+1)
}

// String returns the unit's name, such as "row 4".
func (u Unit) String() string { return fmt.Sprintf("%v %d", u.Kind, u.Index+1) }

// String lists the digits of the set, such as "2, 5, 7".
func (m Mask) String() string {
	symbols := make([]string, 0, m.Count())
	for d := range m.All() {
		symbols = append(symbols, d.String())
	}
	return strings.Join(symbols, ", ")
}

func (p Puzzle) tellChoice(strategy engine.Strategy, state search.State) Account {
	at := p.spell(state.Last.Cell)
	if strategy < engine.Bitmask {
		return say("The first empty cell is %s.", at)
	}
	mask := p.Candidates(strategy, state)[state.Last.Cell]
	var lit []int
	left := fmt.Sprintf("Its candidates are %v.", mask)
	switch cage := p.CageIndex()[state.Last.Cell]; {
	case mask == 0 && cage != NoCage:
		left = fmt.Sprintf("Its row, column, box and %s leave it no candidate.", p.Clues[cage].spell())
		lit = p.Clues[cage].Cells
	case mask == 0:
		left = "Its row, column and box leave it no candidate."
	case mask.Count() == 1:
		left = fmt.Sprintf("Its only candidate is %v.", mask)
	}
	opening := "The cell with the fewest candidates"
	if strategy == engine.Bitmask {
		opening = "The first empty cell"
	} else if strategy == engine.Propagation && mask != 0 {
		opening = "Nothing is forced, so guess. " + opening
	}
	return say("%s is %s. %s", opening, at, left).showing(nil, lit)
}

func (p Puzzle) tellForced(state search.State) Account {
	cell, d := state.Last.Cell, Digit(state.Last.Value)
	r := newPropagation(*p.boardAt(state.PathBefore()))
	r.Choose()
	if r.unit != nil {
		return say("%v is forced in %s: it has no other place in %v.", d, p.spell(cell), r.unit).showing(nil, r.unit.Cells)
	}
	if h := r.homes[cell]; (r.digits &^ (r.used[h.row] | r.used[h.column] | r.used[h.box])).Count() > 1 {
		cage := r.cages[h.cage].Clue
		return say("%v is forced in %s: no other candidate there suits %s.", d, p.spell(cell), cage.spell()).showing(nil, cage.Cells)
	}
	return say("%v is forced in %s: it is the only candidate left there.", d, p.spell(cell))
}

func tellDeadEnd(at string, state search.State) Account {
	if state.Open.Value == search.NoValue {
		return say("Dead end: %s has no candidate at all.", at)
	}
	return say("Dead end: %s has no digit left to try.", at)
}

func (p Puzzle) tellFailure(state search.State) Account {
	grid := p.Board(state)
	f, broken := p.faultIn(grid)
	if !broken {
		r := newPropagation(*p.boardAt(state.Path))
		r.Choose()
		return say("Dead end: %v needs %s, and has no place left for it.", r.unit, r.digit.spell()).showing(nil, r.unit.Cells)
	}
	opening := "The grid is full, so check it"
	if len(state.Path) == 0 {
		opening = "The givens already break a rule"
	}
	if f.unit != nil {
		return say("%s: %v has %v twice.", opening, f.unit, f.twice).showing(grid.holding(f.unit.Cells, f.twice.Mask()), f.unit.Cells)
	}
	cage := p.Clues[f.cage]
	if f.twice != Empty {
		return say("%s: %s has %v twice.", opening, cage.spell(), f.twice).showing(grid.holding(cage.Cells, f.twice.Mask()), cage.Cells)
	}
	held, _ := grid.digitsIn(cage.Cells)
	return say("%s: %s adds up to %d.", opening, cage.spell(), held.Sum()).showing(nil, cage.Cells)
}
