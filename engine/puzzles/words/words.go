// Package words holds the rules for word search: trace a word through a grid of
// letters, from each square to one that shares a side with it, using none twice. A
// cell is a letter of the word, and a value is a square, from 1 in reading order.
package words

import (
	"slices"

	"backtrack/engine/search"
)

// A Puzzle is a word and a grid, whose rows of Width letters follow one another.
type Puzzle struct {
	Word, Grid []rune
	Width      int
}

// Rules returns new rules for the search.
func (p Puzzle) Rules() search.Rules { return &rules{Puzzle: p} }

type rules struct {
	Puzzle
	trail []int
}

func (r *rules) Choose() search.Choice {
	if len(r.trail) == len(r.Word) {
		return search.Choice{Mode: search.Complete}
	}
	return search.Choice{Mode: search.TryEach, Cell: len(r.trail)}
}

// Next offers every square for the first letter, and after that only neighbours.
func (r *rules) Next(letter, after int) int {
	for square := after + 1; square <= len(r.Grid); square++ {
		if letter == 0 || r.touch(r.trail[letter-1], square) {
			return square
		}
	}
	return search.NoValue
}

func (r *rules) touch(a, b int) bool {
	rows := (a-1)/r.Width - (b-1)/r.Width
	cols := (a-1)%r.Width - (b-1)%r.Width
	return rows*rows+cols*cols == 1
}

func (r *rules) Legal(letter, square int) bool {
	return r.Grid[square-1] == r.Word[letter] && !slices.Contains(r.trail, square)
}

func (r *rules) Place(_, square int) { r.trail = append(r.trail, square) }

func (r *rules) Erase(letter, _ int) { r.trail = r.trail[:letter] }
