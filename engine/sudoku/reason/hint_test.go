package reason_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"backtrack/engine/enginetest"
	"backtrack/engine/sudoku"
	"backtrack/engine/sudoku/reason"
)

// follow plays hints until none is forced, and returns the grid that they make.
func follow(t *testing.T, p sudoku.Puzzle, used map[reason.Technique]string) sudoku.Grid {
	t.Helper()
	grid := slices.Clone(p.Givens)
	for {
		move, err := reason.Hint(t.Context(), p, grid)
		if err != nil || move.Text == "" {
			t.Fatalf("%v: %+v, %v", grid, move, err)
		}
		if !move.Forced() {
			return grid
		}
		if grid[move.Cell] != sudoku.Empty || !strings.Contains(move.Text, p.Size.Square(move.Cell).String()) {
			t.Fatalf("%v: %+v", grid, move)
		}
		grid[move.Cell], used[move.Technique] = move.Digit, move.Text
	}
}

func TestHintsSolveRatedPuzzles(t *testing.T) {
	used := map[reason.Technique]string{}
	for i, line := range enginetest.Lines(t, "sudoku/rated.txt") {
		if i%4 != 0 {
			continue
		}
		p := enginetest.Sudoku(t, strings.Fields(line)[1])
		if hardest, _ := reason.Rate(t.Context(), p); hardest == reason.Guess {
			continue
		}
		if err := enginetest.CheckSudoku(p, follow(t, p, used)); err != nil {
			t.Errorf("%v: %v", p.Givens, err)
		}
	}
	for technique, text := range used {
		t.Logf("%v: %s", technique, text)
	}
	if len(used) < 12 {
		t.Errorf("only %d techniques were used", len(used))
	}
}

func TestHintIsHonest(t *testing.T) {
	for _, c := range []struct{ puzzle, grid, want string }{
		{twoWays, twoWays, "No move is forced"},
		{inkala, inkala, "No move is forced"},
		{wikipedia, "531" + wikipedia[3:], "cannot be completed"},
		{"1234341221434321", "1234341221434321", "solved"},
	} {
		p := enginetest.Sudoku(t, c.puzzle)
		grid := enginetest.Sudoku(t, c.grid).Givens
		if c.puzzle == twoWays {
			grid = follow(t, p, map[reason.Technique]string{})
		}
		move, err := reason.Hint(t.Context(), p, grid)
		if err != nil || move.Forced() || !strings.Contains(move.Text, c.want) {
			t.Errorf("%s: %+v, %v", c.grid, move, err)
		}
	}
}

func TestKillerHintsAreOneSentenceWhereOneWillDo(t *testing.T) {
	for want, cages := range map[string][]sudoku.Cage{
		"r1c1 must be 3 to complete the 3 cage at r1c1 (cage combinations).": {{Cells: []int{0}, Sum: 3}},
		"The cells of row 1 add up to 45, so the cages inside leave 5 for r1c9 (rule of 45).": {
			{Cells: []int{0, 1, 2, 3}, Sum: 20}, {Cells: []int{4, 5, 6, 7}, Sum: 20},
		},
	} {
		p := sudoku.New(9)
		p.Cages = cages
		if move, err := reason.Hint(t.Context(), p, nil); err != nil || move.Text != want {
			t.Errorf("got %q, %v; want %q", move.Text, err, want)
		}
	}
}

func TestHintRefusesAGridOfAnotherSize(t *testing.T) {
	if _, err := reason.Hint(t.Context(), sudoku.New(4), sudoku.New(9).Givens); err == nil {
		t.Error("no error")
	}
}

func ExampleHint() {
	p, _ := sudoku.Parse(wikipedia)
	move, _ := reason.Hint(context.Background(), p, p.Givens)
	fmt.Println(move.Text)
	// Output: r1c6 is the only place for 8 in box 2 (hidden single in a box).
}

func ExampleCandidates() {
	p, _ := sudoku.Parse("..........1.....")
	p.Cages = []sudoku.Cage{{Cells: []int{2, 3}, Sum: 4}}
	notes := reason.Candidates(p, nil)
	for _, cell := range []int{0, 2, 6} {
		fmt.Printf("%v %d\n", p.Size.Square(cell), slices.Collect(notes[cell].All()))
	}
	// Output:
	// r1c1 [1 2 3 4]
	// r1c3 [3]
	// r2c3 [2 3 4]
}
