package sudoku

import (
	"context"
	"sync"

	"backtrack/engine/sudoku/internal/cdcl"
	"backtrack/engine/sudoku/internal/killer"
	"backtrack/engine/sudoku/internal/sums"
)

// An enumerator yields each solution of a puzzle until yield returns false.
type enumerator interface {
	Enumerate(ctx context.Context, candidates []uint32, cages []sums.Cage, yield func(digits []uint8) bool) error
}

// A workbench is a solver for one size, with room for its input.
type workbench struct {
	solver     enumerator
	candidates []uint32
	cages      []sums.Cage
}

// workbenches spares a call the cost of building a solver. Only memory passes
// from one call to the next.
var workbenches struct {
	killer  sync.Pool
	general [MaxSize + 1]sync.Pool
}

// takeWorkbench returns a workbench for the puzzle, and the pool to put it back in.
func takeWorkbench(p Puzzle) (*workbench, *sync.Pool) {
	pool := &workbenches.general[p.Size]
	build := func() enumerator { return cdcl.New(p.Size.Box()) }
	if p.Size == Classic && len(p.Clues) > 0 {
		pool, build = &workbenches.killer, func() enumerator { return killer.New() }
	}
	if bench, ok := pool.Get().(*workbench); ok {
		return bench, pool
	}
	return &workbench{solver: build()}, pool
}

// enumerateGeneral is [Solutions] for any valid puzzle.
func enumerateGeneral(ctx context.Context, p Puzzle, allowed []Mask, yield func(Grid) bool) error {
	grid := make(Grid, len(p.Givens))
	return enumerateDigits(ctx, p, allowed, func(digits []uint8) bool { return yield(grid.set(digits)) })
}

// enumerateDigits yields solutions as the solver holds them, which spares a
// count the cost of a grid for each.
func enumerateDigits(ctx context.Context, p Puzzle, allowed []Mask, yield func(digits []uint8) bool) error {
	bench, pool := takeWorkbench(p)
	defer pool.Put(bench)
	bench.candidates, bench.cages = bench.candidates[:0], bench.cages[:0]
	for cell, given := range p.Givens {
		digits := given.Mask()
		if given == Empty {
			digits = p.Size.Digits()
		}
		if allowed != nil {
			digits &= allowed[cell]
		}
		bench.candidates = append(bench.candidates, uint32(digits))
	}
	for _, cage := range p.Clues {
		bench.cages = append(bench.cages, sums.Cage{Cells: cage.Cells, Sum: cage.Value})
	}
	return bench.solver.Enumerate(ctx, bench.candidates, bench.cages, yield)
}

// set returns the grid filled with a solver's digits. It must have the room.
func (g Grid) set(digits []uint8) Grid {
	g = g[:len(digits)]
	for cell, d := range digits {
		g[cell] = Digit(d)
	}
	return g
}
