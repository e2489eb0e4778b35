package demo

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"backtrack/engine"
	"backtrack/engine/board"
	"backtrack/engine/picture"
	"backtrack/engine/puzzles"
	"backtrack/engine/puzzles/combination"
	"backtrack/engine/search"
	"backtrack/engine/words"
)

const maxNumbers, maxTarget = 8, 40

type combinationBoard struct {
	combination.Puzzle
	found tally
}

// readCombination reads a target and then numbers, as in "8 from 2 3 5". A target
// that is named may stand anywhere, as in "candidates = [2,3,5], target = 8".
func readCombination(text string) (board.Subject, error) {
	var all []int
	words := fields(strings.ToLower(text))
	for i, word := range words {
		switch n, err := strconv.Atoi(word); {
		case word == "from" && len(all) > 1:
			return nil, errors.New("only the target may come before “from”")
		case slices.Contains([]string{"from", "and", "target"}, word):
		case (word == "candidates" || word == "numbers") && slices.Contains(words, "target"):
		case err != nil || n < 1 || n > maxTarget:
			return nil, fmt.Errorf("“%.12s” is not a whole number from 1 to %d", word, maxTarget)
		case i > 0 && words[i-1] == "target":
			all = slices.Insert(all, 0, n)
		default:
			all = append(all, n)
		}
	}
	if len(all) < 2 {
		return nil, errors.New("it needs a target and then at least one number")
	}
	p := combination.Puzzle{Target: all[0], Numbers: slices.Compact(slices.Sorted(slices.Values(all[1:])))}
	if len(p.Numbers) > maxNumbers {
		return nil, fmt.Errorf("there are %d numbers, and the limit is %d", len(p.Numbers), maxNumbers)
	}
	return combinationBoard{Puzzle: p, found: newTally(p.Rules())}, nil
}

func (b combinationBoard) Strategies() engine.Offers { return engine.OnlyBacktracking(b.Rules) }

func (b combinationBoard) Extent() board.Extent {
	return board.Extent{Cells: b.Target / b.Numbers[0], Label: "Terms"}
}

func (b combinationBoard) CellName(place int) string { return "term " + strconv.Itoa(place+1) }

func (b combinationBoard) ValueName(number int) string { return strconv.Itoa(number) }

// writeSum writes terms, which are in order, with a long run of one as a product.
func writeSum(terms []int) string {
	var parts []string
	for len(terms) > 0 {
		run, _ := slices.BinarySearch(terms, terms[0]+1)
		if run > 3 {
			parts = append(parts, fmt.Sprintf("%d×%d", run, terms[0]))
		} else {
			parts = append(parts, slices.Repeat([]string{strconv.Itoa(terms[0])}, run)...)
		}
		terms = terms[run:]
	}
	return strings.Join(parts, " + ")
}

func total(terms []int) (sum int) {
	for _, term := range terms {
		sum += term
	}
	return sum
}

func (b combinationBoard) Tell(_ engine.Strategy, state search.State) string {
	switch number, sum := state.Last.Value, total(puzzles.Values(state)); state.Last.Kind {
	case search.Start:
		return fmt.Sprintf("The sum is 0, and the target is %d.", b.Target)
	case search.Choose:
		return fmt.Sprintf("The sum is %d short of the target, so it needs another term.", b.Target-sum)
	case search.Place:
		return fmt.Sprintf("Add %d. That makes %d, which is not over the target.", number, sum)
	case search.Reject:
		return fmt.Sprintf("Adding %d would make %d. That is over %d, and adding more could never bring it back.",
			number, sum+number, b.Target)
	case search.DeadEnd:
		return fmt.Sprintf("Dead end: no number is left to try as %s.", b.CellName(state.Last.Cell))
	case search.Erase:
		return fmt.Sprintf("Backtrack: take the %d off again, and look for a larger number.", number)
	case search.Solved:
		return fmt.Sprintf("%s makes exactly %d.", writeSum(puzzles.Values(state)), b.Target)
	default:
		return words.Conclusion(state)
	}
}

// Draw lays the terms end to end along a ruler, with a line at the target.
func (b combinationBoard) Draw(s *picture.Scene, r picture.Rect, view board.View) {
	p := s.Palette
	size := unit(r)
	last := view.State.Last
	shelf, rest := r.CutTop(size * 2.4)
	for i, number := range b.Numbers {
		tile := shelf.Column(i, max(len(b.Numbers), 6), 5)
		board.DrawTile(s, tile, b.ValueName(number), p.Ink, p.Card)
		if last.Value == number {
			board.MarkStep(s, tile, view)
		}
	}
	ruler, rest := rest.CutTop(size * 7)
	track := picture.Rect{X: ruler.X, Y: ruler.Y + size*2.8, W: ruler.W * 0.8, H: size * 2.8}
	at, pitch := track, track.W/float32(b.Target)
	s.Round(track, track.H/6, p.Well)
	s.Fill(picture.Rect{X: track.Right() - 1, Y: track.Y - size*0.5, W: 2, H: track.H + size}, p.Ink)
	ink := p.Accent
	if last.Kind == search.Solved {
		ink = p.Good
	}
	for _, term := range puzzles.Values(view.State) {
		at.W = pitch * float32(term)
		board.DrawTile(s, at.Inset(0.5, 0), b.ValueName(term), p.OnAccent, ink)
		at.X += at.W
	}
	at.W = min(pitch*float32(last.Value), ruler.Right()-at.X)
	switch last.Kind {
	case search.Reject, search.Erase:
		board.DrawTile(s, at, b.ValueName(last.Value), p.Bad, p.BadSoft)
	case search.DeadEnd:
		board.Wall(s, picture.Around(at.At(0, 0.5).Add(at.H*0.4, 0), at.H*0.7), view.Motion)
	}
	pen := picture.Pen{Size: size, Color: p.Muted}
	s.Text("Sum "+strconv.Itoa(total(puzzles.Values(view.State))), track.At(0, 0).Add(0, -size*1.1), pen)
	pen.Face = picture.Bold
	pen.Color = p.Ink
	pen.Align = picture.Center
	s.Text("Target "+strconv.Itoa(b.Target), track.At(1, 0).Add(0, -size*1.1), pen)
	b.found.draw(s, rest, view.State, size, writeSum)
}
