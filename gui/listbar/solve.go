package listbar

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"backtrack/engine/document/collection"
	"backtrack/engine/format/save"
	"backtrack/engine/words"
	"backtrack/gui/kit"
)

const (
	// reportTime spaces the bar's changes, each of which repaints the whole window.
	reportTime = 200 * time.Millisecond
	// mostStretches is how many parts the strip of verdicts has.
	mostStretches = 120
)

// progress is the verdicts that were known at one moment.
type progress struct {
	answers   *collection.Answers
	total     collection.Tally
	stretches []collection.Tally
}

// stretch returns the range of puzzles that one part of the strip stands for.
func stretch(i, puzzles int) (from, to int) {
	parts := min(puzzles, mostStretches)
	return i * puzzles / parts, (i + 1) * puzzles / parts
}

func measure(answers *collection.Answers, puzzles int) progress {
	p := progress{answers: answers, stretches: make([]collection.Tally, min(puzzles, mostStretches))}
	for i := range p.stretches {
		p.stretches[i] = answers.Tally(stretch(i, puzzles))
		for verdict, count := range p.stretches[i] {
			p.total[verdict] += count
		}
	}
	return p
}

// solve finds every answer in the background, leaving a core for the window.
func (b *Bar) solve() {
	puzzles := b.source.List
	b.solving.Start(b.ui, func(ctx context.Context, report kit.Report) func() {
		answers := collection.NewAnswers(puzzles)
		done := make(chan struct{})
		go func() {
			defer close(done)
			_ = answers.Solve(ctx, runtime.GOMAXPROCS(0)-1) // fails only when the job is cancelled
		}()
		for known := 0; ; {
			select {
			case <-done:
				p := measure(answers, puzzles.Len())
				return func() { b.show(p) }
			case <-time.After(reportTime):
				if p := measure(answers, puzzles.Len()); p.total.Known() > known {
					known = p.total.Known()
					report(func() { b.show(p) })
				}
			}
		}
	})
}

func (b *Bar) show(p progress) {
	b.progress = p
	b.refresh()
	b.saveIfSolved()
}

func (b *Bar) askSolveAll() {
	name, from := "results", b.source.Path
	if from != "" {
		name = strings.TrimSuffix(filepath.Base(from), filepath.Ext(from)) + " results"
	}
	b.ui.AskSavePath(kit.PathQuestion{
		Title: "Solve all, and save the results", Name: name, Extensions: []string{".txt", ".tsv"},
		Answer: func(path string) {
			if sameFile(path, from) {
				b.ui.Alert("Nothing was saved", "The results would replace the list itself. Choose another name.")
				return
			}
			b.saveTo = path
			b.ui.MenusChanged()
			b.saveIfSolved()
		},
	})
}

func sameFile(a, b string) bool {
	x, errX := os.Stat(a)
	y, errY := os.Stat(b)
	return errors.Join(errX, errY) == nil && os.SameFile(x, y)
}

func (b *Bar) cancelSolveAll() {
	b.saveTo = ""
	b.ui.MenusChanged()
	b.ui.Say("Solve all was cancelled, and nothing was written.")
}

func (b *Bar) saveIfSolved() {
	if b.saveTo == "" || b.progress.answers == nil || b.solving.Running() {
		return
	}
	path := b.saveTo
	answers := b.progress.answers
	lines := b.source.Len() + len(b.source.Faults)
	b.saveTo = ""
	b.ui.MenusChanged()
	b.write(func() error { return save.File(path, answers.Write) }, func(err error) {
		if err != nil {
			b.ui.Alert("The results were not saved", err.Error())
		} else {
			b.ui.Say("Saved " + words.Of(lines, "result") + " in " + filepath.Base(path) + ".")
		}
	})
}
