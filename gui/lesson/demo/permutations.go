package demo

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"backtrack/engine"
	"backtrack/engine/board"
	"backtrack/engine/picture"
	"backtrack/engine/puzzles"
	"backtrack/engine/puzzles/permutations"
	"backtrack/engine/search"
	"backtrack/engine/words"
)

const maxOrdered = 6

type permutationsBoard struct {
	permutations.Puzzle
	names []string
	found tally
}

func readPermutations(text string) (board.Subject, error) {
	names, err := readItems(text, maxOrdered)
	if err != nil {
		return nil, err
	}
	puzzle := permutations.Puzzle{Items: len(names)}
	return permutationsBoard{Puzzle: puzzle, names: names, found: newTally(puzzle.Rules())}, nil
}

func (b permutationsBoard) Strategies() engine.Offers { return engine.OnlyBacktracking(b.Rules) }

func (b permutationsBoard) Extent() board.Extent {
	return board.Extent{Cells: b.Items, Label: "Placed"}
}

func (b permutationsBoard) CellName(place int) string { return "place " + strconv.Itoa(place+1) }

func (b permutationsBoard) ValueName(item int) string { return b.names[item-1] }

func (b permutationsBoard) write(order []int) string {
	var names []string
	for _, item := range order {
		names = append(names, b.ValueName(item))
	}
	return strings.Join(names, ", ")
}

func (b permutationsBoard) Tell(_ engine.Strategy, state search.State) string {
	last, order := state.Last, puzzles.Values(state)
	switch place := b.CellName(last.Cell); last.Kind {
	case search.Start:
		return "Every place is empty."
	case search.Choose:
		return fmt.Sprintf("The first that is empty is %s.", place)
	case search.Place:
		return fmt.Sprintf("Put %s in %s, and go deeper.", b.ValueName(last.Value), place)
	case search.Reject:
		return fmt.Sprintf("%s is in %s already.", b.ValueName(last.Value), b.CellName(slices.Index(order, last.Value)))
	case search.DeadEnd:
		return fmt.Sprintf("Nothing is left to try in %s.", place)
	case search.Erase:
		return fmt.Sprintf("Backtrack: take %s out of %s.", b.ValueName(last.Value), place)
	case search.Solved:
		return fmt.Sprintf("Every place is filled: %s is permutation %d.", b.write(order), state.Solutions)
	default:
		return words.Conclusion(state)
	}
}

// Draw draws the places, the items that have none yet, and the orders found.
func (b permutationsBoard) Draw(s *picture.Scene, r picture.Rect, view board.View) {
	p := s.Palette
	size := unit(r)
	order := puzzles.Values(view.State)
	shelf := func(title string) picture.Rect {
		var heading, tiles picture.Rect
		heading, r = r.CutTop(size * 1.6)
		s.Text(title, heading.At(0, 0.5), picture.Pen{Size: size * 0.9, Color: p.Muted})
		tiles, r = r.CutTop(size * 3)
		tiles.H -= size * 0.6
		return tiles
	}
	places := shelf("The order")
	waiting := shelf("Still to place")
	for i, name := range b.names {
		place := places.Column(i, b.Items, 6)
		if i < len(order) {
			board.DrawTile(s, place, b.ValueName(order[i]), p.OnAccent, p.Accent)
		} else {
			board.DrawTile(s, place, "?", p.Muted, p.Card)
		}
		if isAbout(view, i) {
			board.MarkStep(s, place, view)
		}
		if slices.Contains(order, i+1) {
			name = ""
		}
		board.DrawTile(s, waiting.Column(i, b.Items, 6), name, p.Ink, p.Well)
	}
	b.found.draw(s, r, view.State, size, b.write)
}
