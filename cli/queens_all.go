package cli

import (
	"context"

	"backtrack/engine/document"
	"backtrack/engine/queens"
)

// A listedSolution is a line of queens --all --json.
type listedSolution struct {
	Solution document.Solution `json:"solution"`
}

// list prints each solution as soon as it is found.
func (cmd *queensCommand) list(ctx context.Context, s *session, p queens.Puzzle) error {
	lister, err := cmd.lister(ctx, p)
	if err != nil {
		return err
	}
	next := lister.Next
	if cmd.Fundamental {
		next = lister.NextFundamental
	}
	for printed := 0; ; printed++ {
		solution, err := next(ctx)
		if solution == nil {
			if err == nil && printed == 0 {
				s.raise(noSolution)
			}
			return err
		}
		if err := cmd.print(s, document.Solution{Columns: solution}); err != nil {
			return err
		}
	}
}

func (cmd *queensCommand) lister(ctx context.Context, p queens.Puzzle) (*queens.Lister, error) {
	if cmd.Strategy != nil {
		return queens.NewStrategyLister(p, *cmd.Strategy)
	}
	return queens.NewLister(ctx, p)
}

func (cmd *queensCommand) print(s *session, solution document.Solution) (err error) {
	line := append(solution.Append(nil), '\n')
	if cmd.JSON {
		line, err = appendJSON(nil, listedSolution{solution})
	}
	if err == nil {
		_, err = s.out.Write(line)
	}
	return err
}
