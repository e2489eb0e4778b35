package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"sync/atomic"

	"backtrack/engine/format"
	"backtrack/engine/sudoku"
	"backtrack/engine/sudoku/generate"
	"backtrack/engine/sudoku/reason"
)

type generateCommand struct {
	Size       int           `default:"9" placeholder:"N" help:"4, 6, 8, 9, 12, 16 or 25 (default: ${default})."`
	Killer     bool          `help:"Make Killer Sudoku, up to size 16."`
	Level      *reason.Level `placeholder:"NAME" help:"easy, medium, hard or expert (default: medium, if the size has it)."`
	Count      int           `default:"1" placeholder:"N" help:"How many puzzles (default: ${default})."`
	Seed       *uint64       `placeholder:"N" help:"The same seed gives the same puzzles (default: a random one)."`
	Asymmetric bool          `help:"Do not make the givens or cages symmetric."`
}

func (cmd *generateCommand) options() generate.Options {
	o := generate.Options{Size: sudoku.Size(cmd.Size), Killer: cmd.Killer, Seed: rand.Uint64(), Asymmetric: cmd.Asymmetric}
	if cmd.Seed != nil {
		o.Seed = *cmd.Seed
	}
	if cmd.Level != nil {
		o.Level = *cmd.Level
	} else if slices.Contains(reason.Levels(o.Size, o.Killer), reason.Medium) {
		o.Level = reason.Medium
	}
	return o
}

// A made is one new puzzle as a line of text.
type made struct {
	line []byte
	err  error
}

// madeAhead is how far one core can run ahead of a slow puzzle on another.
const madeAhead = 256

func (cmd *generateCommand) Run(ctx context.Context, s *session) error {
	o := cmd.options()
	if err := o.Validate(); err != nil {
		return err
	}
	if cmd.Count < 1 {
		return errors.New("--count must be at least 1")
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	// Of n lanes, each makes every nth puzzle, so reading them in turn keeps order.
	lanes := make([]chan made, min(runtime.GOMAXPROCS(0), cmd.Count))
	for i := range lanes {
		lanes[i] = make(chan made, madeAhead)
		go cmd.fillLane(ctx, lanes[i], o, i, len(lanes))
	}
	var done atomic.Int64
	s.progress.show(func() string { return fmt.Sprintf("puzzle %d of %d", done.Load()+1, cmd.Count) })
	for number := range cmd.Count {
		puzzle := <-lanes[number%len(lanes)]
		if err := cmp.Or(puzzle.err, ctx.Err()); err != nil {
			return err
		}
		if _, err := s.out.Write(puzzle.line); err != nil {
			return err
		}
		done.Add(1)
	}
	return nil
}

func (cmd *generateCommand) fillLane(ctx context.Context, lane chan<- made, o generate.Options, first, step int) {
	defer close(lane)
	for number := first; number < cmd.Count; number += step {
		o.Number = uint64(number)
		line, err := newLine(ctx, o)
		select {
		case lane <- made{line, err}:
		case <-ctx.Done():
			return
		}
	}
}

// newLine makes a puzzle and writes it in the plainest one-line form that holds it.
func newLine(ctx context.Context, o generate.Options) ([]byte, error) {
	p, _, err := generate.New(ctx, o)
	if err != nil {
		return nil, err
	}
	doc := format.FromSudoku(p)
	for _, form := range []format.Form{format.Line, format.JSudoku} {
		if line, refusal := format.Append(nil, form, doc); refusal == nil {
			return line, nil
		}
	}
	return appendJSON(nil, doc)
}
