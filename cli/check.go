package cli

import (
	"context"
	"fmt"
	"path/filepath"

	"backtrack/engine/document"
	"backtrack/engine/tape"
	"backtrack/engine/tape/check"
	"backtrack/engine/words"
)

type checkCommand struct {
	Program string `arg:"" help:"A Python file, or a program that prints its steps."`
	Queens  bool   `help:"It solves N-Queens, not Sudoku."`
	runFlags
	JSON bool `help:"Print the report as one JSON object."`
}

func (cmd *checkCommand) Run(ctx context.Context, s *session) error {
	command, err := cmd.command(cmd.Program)
	if err != nil {
		return err
	}
	cases := check.SudokuCases()
	if cmd.Queens {
		cases = check.QueensCases()
	}
	report, err := check.Run(ctx, command, cases)
	if err != nil {
		return err
	}
	if report.Failure != nil {
		s.raise(wrongProgram)
	}
	text := cmd.appendText(nil, report)
	if cmd.JSON {
		text, err = appendJSON(nil, cmd.grade(report, cases))
		if err != nil {
			return err
		}
	}
	_, err = s.out.Write(text)
	return err
}

func (cmd *checkCommand) appendText(text []byte, report check.Report) []byte {
	for _, passed := range report.Passed {
		text = fmt.Appendf(text, "ok      %s\n", passed.Name)
	}
	for _, remark := range report.Remarks {
		text = fmt.Appendf(text, "remark  %s\n        %s\n", remark.Case.Name, remark.Sentence)
	}
	failure := report.Failure
	if failure == nil {
		return fmt.Appendf(text, "\n%s passes.\n", filepath.Base(cmd.Program))
	}
	text = fmt.Appendf(text, "FAILED  %s\n\nLikely bug: %s. %s\n%s\n\n",
		failure.Case.Name, failure.Bug, failure.Bug.Advice(), &failure.Fault)
	if cmd.Queens {
		return fmt.Appendf(text, "The smallest board that shows it: %s.\n", failure.Puzzle.Name())
	}
	givens := failure.Puzzle.Sudoku.Givens
	return fmt.Appendf(text, "The smallest puzzle found that shows it, with %s:\n%s\n",
		words.Of(len(givens)-givens.Filled(), "empty cell"), givens)
}

// A grade is a report as an autograder reads it.
type grade struct {
	Program string `json:"program"`
	Passed  bool   `json:"passed"`
	*gradedFault
	Remarks []gradedFault `json:"remarks"`
	Cases   []gradedCase  `json:"cases"`
}

type gradedFault struct {
	Bug      tape.Bug `json:"bug"`
	Advice   string   `json:"advice"`
	Sentence string   `json:"sentence"`
	Step     int64    `json:"step"`
	Line     int      `json:"line,omitempty"`
	Puzzle   string   `json:"puzzle,omitempty"`
	Queens   int      `json:"queens,omitempty"`
}

type gradedCase struct {
	Name   string `json:"name"`
	Result string `json:"result"`
}

func (cmd *checkCommand) grade(report check.Report, cases []check.Case) grade {
	g := grade{Program: cmd.Program, Passed: report.Failure == nil, Remarks: []gradedFault{}}
	results := map[string]string{}
	for _, c := range cases {
		results[c.Name] = "skipped"
	}
	for _, c := range report.Passed {
		results[c.Name] = "passed"
	}
	for _, remark := range report.Remarks {
		results[remark.Case.Name] = "remark"
		g.Remarks = append(g.Remarks, gradeFinding(remark))
	}
	if failure := report.Failure; failure != nil {
		results[failure.Case.Name] = "failed"
		g.gradedFault = new(gradeFinding(*failure))
	}
	for _, c := range cases {
		g.Cases = append(g.Cases, gradedCase{c.Name, results[c.Name]})
	}
	return g
}

func gradeFinding(f check.Finding) gradedFault {
	graded := gradedFault{Bug: f.Bug, Advice: f.Bug.Advice(), Sentence: f.Sentence, Step: f.Step, Line: f.Line}
	if f.Puzzle.Kind == document.Queens {
		graded.Queens = f.Puzzle.Side()
	} else {
		graded.Puzzle = f.Puzzle.Sudoku.Givens.String()
	}
	return graded
}
