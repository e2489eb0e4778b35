package demo

import (
	"errors"
	"fmt"
	"slices"

	"backtrack/engine"
	"backtrack/engine/board"
	"backtrack/engine/picture"
	"backtrack/engine/puzzles"
	wordsearch "backtrack/engine/puzzles/words"
	"backtrack/engine/search"
	"backtrack/engine/words"
)

const maxWord, maxLetterGrid = 16, 10

type wordsBoard struct {
	wordsearch.Puzzle
}

// readWords reads a word and, under it, a grid.
func readWords(text string) (board.Subject, error) {
	all := lines(text)
	if len(all) == 0 {
		return nil, errors.New("there is no word")
	}
	word, err := capitals(all[0])
	if err != nil {
		return nil, err
	}
	if len(word) > maxWord {
		return nil, fmt.Errorf("the word has %d letters, and the limit is %d", len(word), maxWord)
	}
	grid, width, err := readGrid(all[1:], maxLetterGrid)
	if err != nil {
		return nil, err
	}
	return wordsBoard{Puzzle: wordsearch.Puzzle{Word: word, Grid: grid, Width: width}}, nil
}

func (b wordsBoard) Strategies() engine.Offers { return engine.OnlyBacktracking(b.Rules) }

func (b wordsBoard) Extent() board.Extent { return board.Extent{Cells: len(b.Word), Label: "Letters"} }

func (b wordsBoard) CellName(letter int) string { return "find " + string(b.Word[letter]) }

func (b wordsBoard) ValueName(square int) string { return string(b.Grid[square-1]) }

func (b wordsBoard) Tell(_ engine.Strategy, state search.State) string {
	last := state.Last
	wanted := b.Word[last.Cell]
	at := fmt.Sprintf("row %d, column %d", (last.Value-1)/b.Width+1, (last.Value-1)%b.Width+1)
	switch {
	case last.Kind == search.Start:
		return fmt.Sprintf("The word to find is %s.", string(b.Word))
	case last.Kind == search.Choose && last.Cell == 0:
		return fmt.Sprintf("The first letter is %c. It may be anywhere.", wanted)
	case last.Kind == search.Choose:
		return fmt.Sprintf("The next letter is %c. It must be next to the %c just taken.", wanted, b.Word[last.Cell-1])
	case last.Kind == search.Place:
		return fmt.Sprintf("The %c in %s is unused: take it and go deeper.", wanted, at)
	case last.Kind == search.Reject && b.Grid[last.Value-1] == wanted:
		return fmt.Sprintf("The %c in %s is already a part of the trail.", wanted, at)
	case last.Kind == search.Reject:
		return fmt.Sprintf("The letter in %s is %s, not %c.", at, b.ValueName(last.Value), wanted)
	case last.Kind == search.DeadEnd:
		return fmt.Sprintf("Dead end: no square is left to try for the %c.", wanted)
	case last.Kind == search.Erase:
		return fmt.Sprintf("Backtrack: give up the %c in %s, which frees that square.", wanted, at)
	case last.Kind == search.Solved:
		return fmt.Sprintf("The trail spells %s.", string(b.Word))
	default:
		return words.Conclusion(state)
	}
}

func (b wordsBoard) Draw(s *picture.Scene, r picture.Rect, view board.View) {
	p := s.Palette
	trail := puzzles.Values(view.State)
	last := view.State.Last
	taken := p.Accent
	if last.Kind == search.Solved {
		taken = p.Good
	}
	top, rest := r.CutTop(unit(r) * 3)
	letterBox := board.SquaresIn(top.Inset(0, top.H*0.1), len(b.Word), len(b.Word))
	for i, letter := range b.Word {
		ink, fill := p.Muted, p.Well
		if i < len(trail) {
			ink, fill = p.OnAccent, taken
		}
		box := letterBox(i).Inset(1.5, 1.5)
		board.DrawTile(s, box, string(letter), ink, fill)
		if isAbout(view, i) && last.Kind != search.Reject {
			board.MarkStep(s, box, view)
		}
	}
	box := board.SquaresIn(rest.Inset(0, 4), len(b.Grid), b.Width)
	var line []picture.Point
	for _, square := range trail {
		line = append(line, box(square-1).Center())
	}
	s.Line(box(0).W/4, taken, line...)
	for i, letter := range b.Grid {
		ink := p.Ink
		fill := p.Card
		tile := box(i).Inset(box(i).W/12, box(i).W/12)
		if slices.Contains(trail, i+1) {
			ink, fill = p.OnAccent, taken
		}
		board.DrawTile(s, tile, string(letter), ink, fill)
		if last.Value == i+1 {
			board.MarkStep(s, tile, view)
		}
	}
}
