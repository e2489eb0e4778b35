package queenspage

import (
	"context"
	"fmt"
	"slices"

	"backtrack/engine"
	"backtrack/engine/document"
	"backtrack/engine/queens"
	"backtrack/engine/words"
	"backtrack/gui/kit"
	"backtrack/gui/tab"
)

// A game is what Try it yourself knows besides the player's queens.
type game struct {
	job    kit.Job
	advice advice
}

// An advice is the answer to Check or Hint.
type advice struct {
	text   string
	faulty []engine.Square
	next   []engine.Square // a hint's square, if it has one
}

func (p *Page) playing() bool { return p.Mode() == tab.Play }

// movable returns the queens that clicks and keys place and lift in this mode.
func (p *Page) movable(doc *document.Document) *[]engine.Square {
	if p.playing() {
		return &doc.Tried
	}
	return &doc.Queens.Placed
}

// position returns the given queens and the player's as one puzzle.
func (p *Page) position() queens.Puzzle { return p.Document().QueensPosition() }

func (p *Page) won() bool {
	position := p.position()
	return len(position.Placed) == position.N && len(position.Clashes()) == 0
}

// progress says how the game stands, from what is plain to see.
func (p *Page) progress() string {
	switch position := p.position(); {
	case p.won():
		return "Solved: no queen attacks another"
	case len(position.Clashes()) > 0:
		return words.Of(len(position.Clashes()), "queen") + " under attack"
	default:
		return words.Of(position.N-len(position.Placed), "queen") + " to go"
	}
}

func (p *Page) showAdvice(a advice) {
	p.game.advice = a
	for _, square := range a.next {
		p.point(square)
	}
	p.board.Refresh()
	p.refreshControls()
}

func (p *Page) forgetAdvice() {
	p.game.job.Cancel()
	p.showAdvice(advice{})
}

func (p *Page) check() { p.advise(false) }

func (p *Page) hint() { p.advise(true) }

func (p *Page) advise(hinting bool) {
	doc := p.Document()
	p.showAdvice(advice{text: "Thinking…"})
	p.game.job.Start(p.UI, func(ctx context.Context, _ kit.Report) func() {
		a, err := adviceFor(ctx, doc, hinting)
		if err != nil {
			return nil // it was cancelled
		}
		return func() { p.showAdvice(a) }
	})
}

func adviceFor(ctx context.Context, doc document.Document, hinting bool) (advice, error) {
	position := doc.QueensPosition()
	solution, err := queens.First(ctx, position)
	switch {
	case err != nil:
		return advice{}, err
	case solution == nil:
		return deadEnd(ctx, doc, hinting)
	case hinting:
		for row, col := range solution {
			if square := (engine.Square{Row: row, Col: col}); !slices.Contains(position.Placed, square) {
				text := fmt.Sprintf("A queen on %v leads to a solution. Press Enter to place it.", square)
				return advice{text: text, next: []engine.Square{square}}, nil
			}
		}
	}
	return advice{text: "So far so good: these queens are part of a solution."}, nil
}

// deadEnd advises on a position that cannot be completed.
func deadEnd(ctx context.Context, doc document.Document, hinting bool) (advice, error) {
	solution, err := queens.First(ctx, doc.Queens)
	switch {
	case solution == nil:
		return advice{text: "This puzzle has no solution, wherever your queens go."}, err
	case !hinting:
		return advice{text: "A dead end: no solution has all of these queens. Backtrack, or take a hint."}, nil
	}
	conflict, err := queens.Why(ctx, doc.QueensPosition())
	return advice{text: "No solution keeps all that is marked in red. Lift one of yours there.", faulty: conflict}, err
}

func (p *Page) startOver() {
	p.Edit(func(doc *document.Document) { *doc = doc.Unplayed() })
}
