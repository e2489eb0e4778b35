package cli

import (
	"context"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"backtrack/engine/export"
	"backtrack/engine/export/exercise"
	"backtrack/engine/format/save"
)

type exerciseCommand struct {
	Output string       `short:"o" required:"" placeholder:"OUT.pdf" help:"The sheet to write."`
	Key    *string      `placeholder:"KEY.pdf" help:"Write the answers too, in this file."`
	Count  int          `default:"4" placeholder:"N" help:"How many exercises, from 1 to 100 (default: ${default}, one of each kind)."`
	Seed   *uint64      `placeholder:"N" help:"The same seed gives the same exercises (default: a random one)."`
	Title  string       `placeholder:"TEXT" help:"The heading (default: Backtracking exercises)."`
	Paper  export.Paper `placeholder:"NAME" help:"a4 or letter (default: a4)."`
}

func (cmd *exerciseCommand) Run(ctx context.Context, s *session) error {
	if err := cmd.check(); err != nil {
		return err
	}
	seed := valueOr(cmd.Seed, exercise.RandomSeed())
	sheet := exercise.Sheet{Title: cmd.Title, Seed: seed, Count: cmd.Count, Paper: cmd.Paper}
	err := save.File(cmd.Output, func(w io.Writer) error { return sheet.Write(ctx, w, valueOr(cmd.Key, "")) })
	if err == nil && cmd.Seed == nil {
		s.note(fmt.Sprintf("--seed %d makes these exercises again", seed))
	}
	return err
}

func (cmd *exerciseCommand) check() error {
	if cmd.Count < 1 || cmd.Count > exercise.MaxCount {
		return fmt.Errorf("--count must be from 1 to %d", exercise.MaxCount)
	}
	for _, path := range []*string{&cmd.Output, cmd.Key} {
		if path != nil && !strings.EqualFold(filepath.Ext(*path), ".pdf") {
			return fmt.Errorf("%q must end in .pdf", *path)
		}
	}
	if cmd.Key == nil {
		return nil
	}
	return exercise.CheckPaths(cmd.Output, *cmd.Key)
}
