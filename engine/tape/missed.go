package tape

import (
	"context"
	"math"
	"slices"

	"backtrack/engine"
	"backtrack/engine/search"
	"backtrack/engine/sudoku"
)

// missedSolution finds a solution that the program did not reach, and blames the
// step at which it turned away. It returns nil if there is no such solution.
func (r *referee) missedSolution(ctx context.Context) (*Fault, error) {
	solution, err := r.unreached(ctx)
	if solution == nil || err != nil {
		return nil, err
	}
	node := r.nearest(solution)
	needed := r.needed(node, solution)
	for _, s := range slices.Concat(r.strays, r.guessesLeftAfter(node)) {
		_, blocks := r.clashWith(needed, []search.Move{s.Move})
		if blocks && s.from <= node.end && s.until > node.start {
			return r.leftBehind(s), nil
		}
	}
	return faultf(NeverTried, []search.Move{needed},
		"The program gives up here, but it never tried %s, which breaks no rule and leads to a solution.",
		r.some(needed)).at(node.end), nil
}

// guessesLeftAfter returns the guesses that still stood when the program gave up, but
// for the node's own. No later write showed that it had backed up past them.
func (r *referee) guessesLeftAfter(at node) (left []stray) {
	if r.tape.Copies || at.end <= r.now() || len(r.path) <= len(at.path) {
		return nil
	}
	for _, move := range r.path[len(at.path)+1:] {
		left = append(left, stray{move, r.now(), math.MaxInt64})
	}
	return left
}

// unreached returns a solution that the program's board never held, or nil.
func (r *referee) unreached(ctx context.Context) ([]int, error) {
	if len(r.reached) == 0 {
		answer, err := r.tape.Puzzle.Solve(ctx, sudoku.Any)
		var solution []int
		for _, digit := range answer.Solution.Grid {
			solution = append(solution, int(digit))
		}
		for _, column := range answer.Solution.Columns {
			solution = append(solution, column+1)
		}
		return solution, err
	}
	searcher, err := r.tape.subject().Strategies().Start(engine.MRV)
	if err != nil {
		return nil, err
	}
	for {
		found, err := search.Solve(ctx, searcher)
		if !found || err != nil {
			return nil, err
		}
		if solution := r.boardOf(searcher.Peek().Path); !r.reached[keyOf(solution)] {
			return solution, nil
		}
	}
}

// A node is a position in the program's search.
type node struct {
	path       []search.Move
	tried      []search.Move // from it
	start, end int64         // the steps that made and left it
}

// nearest returns the deepest position that agrees with a solution.
func (r *referee) nearest(solution []int) node {
	var best node
	var path []search.Move
	agreed := 0
	for i, s := range r.steps {
		standing := best.end == 0 && len(path) == len(best.path)
		switch s.kind {
		case search.Place:
			if agreed == len(path) && solution[s.cell] == int(s.value) {
				agreed++
			}
			path = append(path, s.move())
			if agreed > len(best.path) {
				best = node{path: slices.Clone(path), start: int64(i) + 1}
			} else if standing {
				best.tried = append(best.tried, s.move())
			}
		case search.Erase:
			if standing {
				best.end = int64(i) + 1
			}
			path = path[:len(path)-1]
			agreed = min(agreed, len(path))
		}
	}
	if best.end == 0 {
		best.end = r.now() + 1
	}
	return best
}

// needed returns the move of a solution that belongs where the program was guessing.
func (r *referee) needed(at node, solution []int) search.Move {
	cell := max(slices.Index(r.boardOf(at.path), 0), 0)
	if len(at.tried) > 0 {
		first, last := at.tried[0], at.tried[len(at.tried)-1]
		cell = int(first.Cell)
		if r.queens && first.Cell != last.Cell && first.Value == last.Value { // it goes column by column
			cell = slices.Index(solution, int(first.Value))
		}
	}
	return search.Move{Cell: int32(cell), Value: int32(solution[cell])}
}
