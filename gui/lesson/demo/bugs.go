package demo

import (
	"context"
	"fmt"
	"slices"

	"backtrack/engine"
	"backtrack/engine/board"
	"backtrack/engine/puzzles"
	"backtrack/engine/search"
	"backtrack/engine/sudoku"
)

// A Bug is a classic mistake. Each is a wrapper round a small Sudoku's real rules:
// the search itself has no flag for them.
type Bug string

// The bugs.
const (
	NoBug       Bug = ""
	NoUndo      Bug = "no-undo"
	LateCheck   Bug = "late-check"
	NoCheck     Bug = "no-check"
	SharedState Bug = "shared-state"
)

func (bug Bug) plant(b board.Sudoku) (board.Subject, error) {
	switch bug {
	case NoBug:
		return b, nil
	case NoUndo:
		return recordForgetting(b), nil
	case LateCheck, NoCheck:
		return carelessBoard{b, bug == NoCheck}, nil
	case SharedState:
		return solveTwice(b)
	default:
		return nil, fmt.Errorf("unknown bug %q", bug)
	}
}

// haunted are rules whose check also sees digits that should be gone.
type haunted struct {
	search.Rules
	size  sudoku.Size
	stale sudoku.Grid
}

func (r haunted) Legal(cell, value int) bool {
	_, _, blocked := blocker(r.size, r.stale, cell, value)
	return !blocked && r.Rules.Legal(cell, value)
}

// blocker finds a digit of a grid in one of a cell's units.
func blocker(size sudoku.Size, grid sudoku.Grid, cell, value int) (unit sudoku.Unit, at int, found bool) {
	for _, index := range size.Layout().UnitsOf[cell] {
		unit = size.Layout().Units[index]
		if i := slices.IndexFunc(unit.Cells, func(peer int) bool { return int(grid[peer]) == value }); i >= 0 {
			return unit, unit.Cells[i], true
		}
	}
	return unit, 0, false
}

// forgetful are rules that leave an erased digit behind, until it is written over.
type forgetful struct{ haunted }

func (r forgetful) Place(cell, value int) {
	r.stale[cell] = sudoku.Empty
	r.Rules.Place(cell, value)
}

func (r forgetful) Erase(cell, value int) {
	r.stale[cell] = sudoku.Digit(value)
	r.Rules.Erase(cell, value)
}

// recordForgetting runs the forgetful rules once, to the end. Their answers depend
// on more than the path, so only a recording of them can be rewound.
func recordForgetting(b board.Sudoku) hauntedBoard {
	rules := forgetful{haunted{b.Rules(engine.Backtracking), b.Puzzle.Size, make(sudoku.Grid, len(b.Puzzle.Givens))}}
	stale := []sudoku.Grid{slices.Clone(rules.stale)}
	refused := map[string]bool{}
	for s := search.New(rules); s.Peek().Last.Kind != search.Exhausted; {
		if step := s.Step(); step.Kind == search.Reject {
			refused[fmt.Sprint(puzzles.Values(*s.Peek()), step.Value)] = true
		}
		stale = append(stale, slices.Clone(rules.stale))
	}
	return hauntedBoard{
		Sudoku: b, origin: "that was never erased",
		rules: func() search.Rules { return &recording{Rules: b.Rules(engine.Backtracking), refused: refused} },
		stale: func(step int64) sudoku.Grid { return stale[step] },
	}
}

// A recording refuses the paths that other rules once did.
type recording struct {
	search.Rules
	values  []int
	refused map[string]bool
}

func (r *recording) Legal(_, value int) bool {
	return !r.refused[fmt.Sprint(r.values, value)]
}

func (r *recording) Place(cell, value int) {
	r.values = append(r.values, value)
	r.Rules.Place(cell, value)
}

func (r *recording) Erase(cell, value int) {
	r.values = r.values[:len(r.values)-1]
	r.Rules.Erase(cell, value)
}

// solveTwice solves the puzzle, and returns a second solve that inherits its digits.
func solveTwice(b board.Sudoku) (board.Subject, error) {
	first := search.New(b.Rules(engine.Backtracking))
	_, err := first.Solve(context.Background())
	stale := sudoku.New(b.Puzzle.Size).Board(first.State())
	return hauntedBoard{
		Sudoku: b, origin: "left by the first solve",
		rules: func() search.Rules { return haunted{b.Rules(engine.Backtracking), b.Puzzle.Size, stale} },
		stale: func(int64) sudoku.Grid { return stale },
	}, err
}

// careless are rules that take every candidate, and look at the result only when
// the board is full, or never.
type careless struct {
	search.Rules
	never bool
	sound []bool // for each placement, whether it and all before it were legal
}

func (r *careless) allSound() bool { return len(r.sound) == 0 || r.sound[len(r.sound)-1] }

func (r *careless) Choose() search.Choice {
	choice := r.Rules.Choose()
	switch {
	case choice.Mode == search.TryEach:
		choice.Mode = search.TrustEach
	case choice.Mode == search.Complete && !r.never:
		choice.Checks = 1
		if !r.allSound() {
			choice.Mode = search.Broken
		}
	}
	return choice
}

func (r *careless) Place(cell, value int) {
	r.sound = append(r.sound, r.allSound() && r.Legal(cell, value))
	r.Rules.Place(cell, value)
}

func (r *careless) Erase(cell, value int) {
	r.sound = r.sound[:len(r.sound)-1]
	r.Rules.Erase(cell, value)
}
