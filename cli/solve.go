package cli

import (
	"context"
	"slices"

	"backtrack/engine"
	"backtrack/engine/document"
	"backtrack/engine/document/result"
	"backtrack/engine/format"
	"backtrack/engine/sudoku"
)

type solveCommand struct {
	Files    []string         `arg:"" optional:"" name:"file" sep:"none" help:"Puzzles in any form; - or none is standard input."`
	First    bool             `help:"Stop at the first solution, without checking that it is the only one."`
	Strategy *engine.Strategy `placeholder:"NAME" help:"Use the watched search: brute-force, backtracking, bitmask, mrv or propagation."`
	jobs
	JSON bool `help:"Print a JSON object for each puzzle."`
}

func (cmd *solveCommand) Run(ctx context.Context, s *session) error {
	s.watching = cmd.Strategy != nil
	if cmd.JSON || s.watching {
		return s.each(ctx, cmd.Files, int(cmd.Jobs), oneByOne(cmd.solveAlone))
	}
	return s.each(ctx, cmd.Files, int(cmd.Jobs), cmd.together)
}

func (cmd *solveCommand) goal() sudoku.Goal {
	if cmd.First {
		return sudoku.Any
	}
	return sudoku.Prove
}

// usualLine is the most that solve prints for a 9×9.
const usualLine = 81 + len("\tmultiple\n")

// together returns a worker that gives the solver all of a chunk's grids in
// one call, which lets it work on several at a time.
func (cmd *solveCommand) together() worker {
	var puzzles []sudoku.Puzzle
	var answers []sudoku.Answer
	return func(ctx context.Context, c *chunk) error {
		puzzles = slices.Grow(puzzles[:0], len(c.Items))
		c.text = slices.Grow(c.text, len(c.Items)*usualLine)
		for i := range c.Items {
			if item := &c.Items[i]; isGrid(item) {
				puzzles = append(puzzles, item.Sudoku)
			}
		}
		answers = slices.Grow(answers[:0], len(puzzles))[:len(puzzles)]
		goal, next := cmd.goal(), 0
		err := sudoku.SolveAll(ctx, puzzles, goal, answers)
		for i := 0; i < len(c.Items) && err == nil; i++ {
			if item := &c.Items[i]; isGrid(item) {
				c.addLine(result.Solution{Grid: answers[next].Solution}, result.OutcomeOf(answers[next].Verdict, goal))
				next++
			} else {
				err = cmd.solveAlone(ctx, c, item)
			}
		}
		return err
	}
}

func isGrid(item *format.Item) bool { return item.Err == nil && item.Kind != document.Queens }

func (cmd *solveCommand) solveAlone(ctx context.Context, c *chunk, item *format.Item) (err error) {
	var r report
	if item.Err != nil {
		r = report{Verdict: result.Invalid, Error: item.Err.Error()}
	} else if r, err = solveOne(ctx, item.Document, cmd.goal(), cmd.Strategy); err != nil {
		return err
	}
	if !cmd.JSON {
		c.addLine(r.Solution, r.Verdict)
		return nil
	}
	c.status = max(c.status, statusOf(r.Solution))
	c.text, err = appendJSON(c.text, r)
	return err
}

func (c *chunk) addLine(s result.Solution, verdict result.Outcome) {
	c.status = max(c.status, statusOf(s))
	c.text = result.AppendLine(c.text, s, verdict)
}
