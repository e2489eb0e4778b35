package cli

import (
	"context"
	"errors"
	"strconv"

	"backtrack/engine"
	"backtrack/engine/document"
	"backtrack/engine/format"
	"backtrack/engine/queens"
	"backtrack/engine/sudoku"
)

type countCommand struct {
	File  string `arg:"" optional:"" help:"Puzzles in any form; - or none is standard input."`
	Limit int64  `default:"1000000" placeholder:"N" help:"Stop at N solutions and print N+ (default: ${default})."`
}

func (cmd *countCommand) Run(ctx context.Context, s *session) error {
	if cmd.Limit < 1 {
		return errors.New("--limit must be at least 1")
	}
	return s.each(ctx, []string{cmd.File}, 0, oneByOne(cmd.addCount))
}

func (cmd *countCommand) addCount(ctx context.Context, c *chunk, item *format.Item) error {
	if item.Err != nil {
		c.text = append(c.text, "-\n"...)
		return nil
	}
	count, err := cmd.count(ctx, item.Document)
	c.text = strconv.AppendInt(c.text, count, 10)
	if count == cmd.Limit {
		c.text = append(c.text, '+')
	}
	c.text = append(c.text, '\n')
	return err
}

// quickRows is the most open rows of queens that are quicker to count in full,
// with the counter that has no limit, than one solution at a time.
const quickRows = 17

func (cmd *countCommand) count(ctx context.Context, doc document.Document) (int64, error) {
	switch p := doc.Queens; {
	case doc.Kind != document.Queens:
		return sudoku.Count(ctx, doc.Sudoku, cmd.Limit)
	case p.N-len(p.Placed) <= quickRows:
		totals, err := queens.Count(ctx, p, queens.CountOptions{})
		return min(int64(totals.All), cmd.Limit), err
	default:
		counters, err := countWatched(ctx, p, engine.MRV, cmd.Limit)
		return counters.Solutions, err
	}
}
