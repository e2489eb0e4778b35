package technique_test

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"backtrack/engine/enginetest"
	"backtrack/engine/sudoku"
	"backtrack/engine/sudoku/generate"
	"backtrack/engine/sudoku/technique"
)

// follow plays hints until none is forced, and returns the grid that they make.
func follow(t *testing.T, p sudoku.Puzzle, used map[technique.Technique]string) sudoku.Grid {
	t.Helper()
	grid := slices.Clone(p.Givens)
	for {
		move, err := technique.Hint(t.Context(), p, grid)
		if err != nil || move.Text == "" {
			t.Fatalf("%v: %+v, %v", grid, move, err)
		}
		if !move.Forced() {
			return grid
		}
		if grid[move.Cell] != sudoku.Empty || !strings.Contains(move.Text, p.Size.Square(move.Cell).String()) {
			t.Fatalf("%v: %+v", grid, move)
		}
		checkWording(t, p, move)
		grid[move.Cell] = move.Digit
		used[move.Technique] = strings.Join(append(move.Steps, move.Text), " ")
	}
}

var cellName = regexp.MustCompile(`(cage at )?r(\d+)c(\d+)`)

// checkWording checks that the text is one short sentence, and that every cell
// and cage that is named is lit.
func checkWording(t *testing.T, p sudoku.Puzzle, move technique.Move) {
	t.Helper()
	all := strings.Join(append(move.Steps, move.Text), " ")
	if strings.Count(move.Text, ".") != 1 || len(move.Text) > 120 || strings.Contains(all, move.Technique.String()) {
		t.Errorf("badly worded: %+v", move)
	}
	for _, match := range cellName.FindAllStringSubmatch(all, -1) {
		row, _ := strconv.Atoi(match[2])
		col, _ := strconv.Atoi(match[3])
		named := []int{(row-1)*int(p.Size) + col - 1}
		if match[1] != "" {
			named = p.Clues[p.CageIndex()[named[0]]].Cells
		}
		unlit := func(cell int) bool { return cell != move.Cell && !slices.Contains(move.Cells, cell) }
		if slices.ContainsFunc(named, unlit) {
			t.Errorf("%s is not lit: %+v", match[0], move)
		}
	}
}

func TestKillerHintsAreShort(t *testing.T) {
	for _, level := range technique.Levels(9, true) {
		p, solution, err := generate.New(t.Context(), generate.Options{Size: 9, Killer: true, Level: level})
		if err != nil {
			t.Fatal(err)
		}
		used := map[technique.Technique]string{}
		if !slices.Equal(follow(t, p, used), solution) {
			t.Errorf("hints did not solve %v", p)
		}
		for hardest, text := range used {
			t.Logf("%v: %s", hardest, text)
			if hardest.Level() == technique.Easy && strings.Count(text, ".") > 2 {
				t.Errorf("an easy hint is long: %s", text)
			}
		}
	}
}

func TestSimilarDeductionsAreMerged(t *testing.T) {
	p := sudoku.New(9)
	p.Givens[0] = 4
	p.Givens[2] = 5
	p.Givens[4] = 3
	p.Givens[6] = 1
	p.Givens[7] = 2
	p.Clues = []sudoku.Clue{
		{Kind: sudoku.Cage, Cells: []int{1, 10}, Value: 9},
		{Kind: sudoku.Cage, Cells: []int{3, 12}, Value: 9},
		{Kind: sudoku.Cage, Cells: []int{5, 14}, Value: 9},
		{Kind: sudoku.Cage, Cells: []int{79, 80}, Value: 10},
	}
	move, err := technique.Hint(t.Context(), p, nil)
	want := []string{"The sums of the cages at r1c2, r1c4 and r1c6 rule out 9 in r1c2, r1c4 and r1c6."}
	if err != nil || !slices.Equal(move.Steps, want) ||
		move.Text != "r1c9 is the only place for 9 in row 1." || len(move.Cells) != 11 {
		t.Errorf("got %+v, %v", move, err)
	}
}

func TestNoHintSpeaksOf45OnAnotherSize(t *testing.T) {
	p := sudoku.New(4)
	p.Clues = []sudoku.Clue{{Kind: sudoku.Cage, Cells: []int{0, 1, 2}, Value: 7}}
	move, err := technique.Hint(t.Context(), p, nil)
	if got := fmt.Sprint(move.Technique, ": ", move.Text); err != nil ||
		got != "innie or outie: r1c4 must be 3, as the other cells of row 1 make 7 of 10." {
		t.Errorf("got %s, %v", got, err)
	}
}

func TestHintsSolveRatedPuzzles(t *testing.T) {
	used := map[technique.Technique]string{}
	lines := enginetest.Lines(t, "sudoku/9x9-unique.txt")
	for rated := range slices.Chunk(enginetest.Excerpt(t, "sudoku/rated.txt", 0, 1000), 4) {
		lines = append(lines, strings.Fields(rated[0])[1])
	}
	for i, line := range lines {
		if testing.Short() && i%10 != 0 {
			continue
		}
		p := enginetest.Sudoku(t, line)
		if hardest, _ := technique.Rate(t.Context(), p); hardest == technique.Guess {
			continue
		}
		if err := enginetest.CheckSudoku(p, follow(t, p, used)); err != nil {
			t.Errorf("%v: %v", p.Givens, err)
		}
	}
	for technique, text := range used {
		t.Logf("%v: %s", technique, text)
	}
	if len(used) < 12 && !testing.Short() {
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
			grid = follow(t, p, map[technique.Technique]string{})
		}
		move, err := technique.Hint(t.Context(), p, grid)
		if err != nil || move.Forced() || !strings.Contains(move.Text, c.want) {
			t.Errorf("%s: %+v, %v", c.grid, move, err)
		}
	}
}

func TestKillerHintsAreOneSentenceWhereOneWillDo(t *testing.T) {
	for want, cages := range map[string][]sudoku.Clue{
		"r1c1 must be 3 to complete the 3 cage at r1c1.": {{Kind: sudoku.Cage, Cells: []int{0}, Value: 3}},
		"r1c9 must be 5, as the other cells of row 1 make 40 of 45.": {
			{Kind: sudoku.Cage, Cells: []int{0, 1, 2, 3}, Value: 20},
			{Kind: sudoku.Cage, Cells: []int{4, 5, 6, 7}, Value: 20},
		},
	} {
		p := sudoku.New(9)
		p.Clues = cages
		if move, err := technique.Hint(t.Context(), p, nil); err != nil || move.Text != want {
			t.Errorf("got %q, %v; want %q", move.Text, err, want)
		}
	}
}

func TestHintRefusesAGridOfAnotherSize(t *testing.T) {
	if _, err := technique.Hint(t.Context(), sudoku.New(4), sudoku.New(9).Givens); err == nil {
		t.Error("no error")
	}
}

func ExampleHint() {
	p, _ := sudoku.Parse(wikipedia)
	move, _ := technique.Hint(context.Background(), p, p.Givens)
	fmt.Println(move.Text)
	// Output: r9c7 is the only place for 1 in box 9.
}

func ExampleCandidates() {
	p, _ := sudoku.Parse("..........1.....")
	p.Clues = []sudoku.Clue{{Kind: sudoku.Cage, Cells: []int{2, 3}, Value: 4}}
	notes := technique.Candidates(p, nil)
	for _, cell := range []int{0, 2, 6} {
		fmt.Printf("%v %d\n", p.Size.Square(cell), slices.Collect(notes[cell].All()))
	}
	// Output:
	// r1c1 [1 2 3 4]
	// r1c3 [3]
	// r2c3 [2 3 4]
}
