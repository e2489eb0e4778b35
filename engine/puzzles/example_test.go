package puzzles_test

import (
	"fmt"
	"slices"

	"backtrack/engine/puzzles"
	"backtrack/engine/search"
)

// A bench seats guests in a row so that no two who quarrel sit side by side.
// A cell is a seat, from 0. A value is a guest, from 1.
type bench struct {
	guests   int
	quarrels [][2]int
	seated   []int // the board: who is in each seat so far
}

// Choose picks the first empty seat.
func (b *bench) Choose() search.Choice {
	if len(b.seated) == b.guests {
		return search.Choice{Mode: search.Complete}
	}
	return search.Choice{Mode: search.TryEach, Cell: len(b.seated)}
}

// Next offers the guests who are still standing, in order.
func (b *bench) Next(_, after int) int {
	for guest := after + 1; guest <= b.guests; guest++ {
		if !slices.Contains(b.seated, guest) {
			return guest
		}
	}
	return search.NoValue
}

// Legal is the check. It need only look at the seat before.
func (b *bench) Legal(seat, guest int) bool {
	if seat == 0 {
		return true
	}
	neighbour := b.seated[seat-1]
	return !slices.Contains(b.quarrels, [2]int{guest, neighbour}) &&
		!slices.Contains(b.quarrels, [2]int{neighbour, guest})
}

// Place and Erase undo each other exactly.
func (b *bench) Place(_, guest int) { b.seated = append(b.seated, guest) }
func (b *bench) Erase(seat, _ int)  { b.seated = b.seated[:seat] }

func Example() {
	rules := &bench{guests: 4, quarrels: [][2]int{{1, 2}, {2, 3}, {3, 4}}}
	for seating := range puzzles.Solutions(rules) {
		fmt.Println(seating)
	}
	// Output:
	// [2 4 1 3]
	// [3 1 4 2]
}
