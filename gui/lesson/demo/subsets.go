package demo

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"backtrack/engine"
	"backtrack/engine/board"
	"backtrack/engine/picture"
	"backtrack/engine/puzzles"
	"backtrack/engine/puzzles/subsets"
	"backtrack/engine/search"
	"backtrack/engine/words"
)

const maxItems, maxName = 8, 16

type subsetsBoard struct {
	items []string
	found tally
}

func readSubsets(text string) (board.Subject, error) {
	items, err := readItems(text, maxItems)
	if err != nil {
		return nil, err
	}
	return subsetsBoard{items: items, found: newTally(subsets.Puzzle{Items: len(items)}.Rules())}, nil
}

func checkName(name string) error {
	if utf8.RuneCountInString(name) > maxName {
		return fmt.Errorf("“%.*s…” is longer than %[1]d letters", maxName, name)
	}
	return nil
}

func (b subsetsBoard) Strategies() engine.Offers {
	return engine.OnlyBacktracking(subsets.Puzzle{Items: len(b.items)}.Rules)
}

func (b subsetsBoard) Extent() board.Extent {
	return board.Extent{Cells: len(b.items), Label: "Decided"}
}

func (b subsetsBoard) CellName(item int) string { return b.items[item] }

func (b subsetsBoard) ValueName(value int) string {
	return [...]string{subsets.In: "in", subsets.Out: "out"}[value]
}

func (b subsetsBoard) write(choices []int) string {
	var taken []string
	for i, choice := range choices {
		if choice == subsets.In {
			taken = append(taken, b.items[i])
		}
	}
	return "{" + strings.Join(taken, ", ") + "}"
}

func (b subsetsBoard) Tell(_ engine.Strategy, state search.State) string {
	switch item := b.items[state.Last.Cell]; state.Last.Kind {
	case search.Start:
		return "Nothing is decided yet."
	case search.Choose:
		return fmt.Sprintf("The first undecided item is %s.", item)
	case search.Place:
		return fmt.Sprintf("Say that %s is %s. There is no rule to check.", item, b.ValueName(state.Last.Value))
	case search.DeadEnd:
		return fmt.Sprintf("Both choices for %s have been tried.", item)
	case search.Erase:
		return fmt.Sprintf("Backtrack: take back the choice for %s.", item)
	case search.Solved:
		return fmt.Sprintf("Every item is decided: %s is subset %d.", b.write(puzzles.Values(state)), state.Solutions)
	default:
		return words.Conclusion(state)
	}
}

func (b subsetsBoard) Draw(s *picture.Scene, r picture.Rect, view board.View) {
	p := s.Palette
	size := unit(r)
	choices := puzzles.Values(view.State)
	columns := min(len(b.items), 3+len(b.items)/7)
	height := size * 2.6
	if slices.ContainsFunc(b.items, func(item string) bool { return utf8.RuneCountInString(item) > 6 }) {
		columns, height = min(len(b.items), 2), size*1.8
	}
	rows := (len(b.items) + columns - 1) / columns
	shelf, rest := r.CutTop((height + size*1.4) * float32(rows))
	for i, item := range b.items {
		tile, under := shelf.Row(i/columns, rows, 0).Column(i%columns, columns, 6).CutTop(height)
		ink := p.Ink
		fill := p.Card
		note := "?"
		if i < len(choices) {
			ink = p.Muted
			fill = p.Well
			note = b.ValueName(choices[i])
			if choices[i] == subsets.In {
				ink, fill = p.OnAccent, p.Accent
			}
		}
		board.DrawTile(s, tile, item, ink, fill)
		s.Text(note, under.At(0.5, 0.45), picture.Pen{Size: size * 0.9, Color: p.Muted, Align: picture.Center})
		if isAbout(view, i) {
			board.MarkStep(s, tile, view)
		}
	}
	b.found.draw(s, rest, view.State, size, b.write)
}
