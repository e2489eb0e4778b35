// Package exercise makes homework about the algorithm: searches that are small
// enough to do by hand, and that each have to backtrack. A key is read from the
// steps of the same search that the window shows.
package exercise

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"backtrack/engine"
	"backtrack/engine/document"
	"backtrack/engine/search"
)

// MaxCount is the most exercises on a sheet.
const MaxCount = 100

// A Kind is what an exercise asks for.
type Kind uint8

// The kinds, in the order in which a sheet takes them.
const (
	Trace Kind = iota
	Tree
	MRV
	ForwardChecking
	kinds
)

// An Exercise is a puzzle to search by hand.
type Exercise struct {
	Kind   Kind
	Puzzle document.Document
	steps  []search.Step // of its search, up to the first solution
}

// A recipe is all that sets one kind apart.
type recipe struct {
	title, task string
	rules       []string // they settle every tie, so that there is one right answer
	strategy    engine.Strategy
	puzzle      func(*rand.Rand) document.Document
	// A search is taken if it erases this often, and places no more than that.
	leastErased, mostPlaced int64
	// columns and rows make the table of the answer. A tree has neither.
	columns []column
	rows    func(Exercise) [][]string
}

func (k Kind) recipe() recipe {
	return [kinds]func() recipe{traceRecipe, treeRecipe, mrvRecipe, forwardCheckingRecipe}[k]()
}

// RandomSeed returns a seed that is short enough to copy from a page.
func RandomSeed() uint64 { return rand.Uint64N(1_000_000) }

// Series returns different exercises, of each kind in turn. A seed gives the same
// ones on every platform, and a larger count only adds to them.
func Series(ctx context.Context, seed uint64, count int) ([]Exercise, error) {
	if count < 1 || count > MaxCount {
		return nil, fmt.Errorf("a sheet holds from 1 to %d exercises", MaxCount)
	}
	random := rand.New(rand.NewPCG(seed, 0))
	var series []Exercise
	for len(series) < count {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		e, suits, err := attempt(Kind(len(series))%kinds, random)
		if err != nil {
			return nil, err
		}
		if suits && !slices.ContainsFunc(series, func(old Exercise) bool { return old.Puzzle.Equal(e.Puzzle) }) {
			series = append(series, e)
		}
	}
	return series, nil
}

// attempt searches a random puzzle, and reports whether that makes a good exercise.
func attempt(kind Kind, random *rand.Rand) (e Exercise, suits bool, err error) {
	r := kind.recipe()
	e = Exercise{Kind: kind, Puzzle: r.puzzle(random)}
	searcher, err := e.Puzzle.Subject(document.Solution{}).Strategies().Start(r.strategy)
	if err != nil {
		return e, false, err
	}
	for !searcher.Peek().Last.Kind.Ends() {
		e.steps = append(e.steps, search.Next(searcher))
		if searcher.Peek().Placements > r.mostPlaced {
			return e, false, nil
		}
	}
	end := searcher.Peek()
	return e, end.Solutions > 0 && end.Backtracks >= r.leastErased, nil
}

// path returns the placements that stand after some steps.
func (e Exercise) path(steps int) []search.Move {
	var path []search.Move
	for _, step := range e.steps[:steps] {
		switch step.Kind {
		case search.Place:
			path = append(path, search.Move{Cell: int32(step.Cell), Value: int32(step.Value)})
		case search.Erase:
			path = path[:len(path)-1]
		}
	}
	return path
}
