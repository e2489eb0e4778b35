package cli

import (
	"context"

	"backtrack/engine"
	"backtrack/engine/document"
	"backtrack/engine/document/result"
	"backtrack/engine/export"
	"backtrack/engine/search"
)

// A watchable is a puzzle that the watched search can run and narrate.
type watchable interface {
	Rules(engine.Strategy) search.Rules
	export.Teller
}

func puzzleOf(doc document.Document) watchable {
	if doc.Kind == document.Queens {
		return doc.Queens
	}
	return doc.Sudoku
}

func solveWatched(ctx context.Context, doc document.Document, strategy engine.Strategy) (result.Solution, *effort, error) {
	watched := search.New(puzzleOf(doc).Rules(strategy))
	found, err := watched.Solve(ctx)
	state := *watched.Peek()
	var s result.Solution
	if found && doc.Kind == document.Queens {
		s.Columns = doc.Queens.Board(state)
	} else if found {
		s.Grid = doc.Sudoku.Board(state)
	}
	return s, effortOf(state.Counters), err
}

// countWatched runs the watched search until it is exhausted or has found
// limit solutions.
func countWatched(ctx context.Context, p watchable, strategy engine.Strategy, limit int64) (search.Counters, error) {
	watched := search.New(p.Rules(strategy))
	for {
		found, err := watched.Solve(ctx)
		if counters := watched.Peek().Counters; !found || counters.Solutions >= limit {
			return counters, err
		}
	}
}
