package reason

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"backtrack/engine/enginetest"
	"backtrack/engine/format"
	"backtrack/engine/sudoku"
)

// checkSound reasons as far as it can, and fails if a technique rules out a
// digit of the solution.
func checkSound(t *testing.T, p sudoku.Puzzle, solution sudoku.Grid, used *[Guess + 1]int) {
	t.Helper()
	if err := enginetest.CheckSudoku(p, solution); err != nil {
		t.Fatal(err)
	}
	b := newBoard(p, nil)
	for technique := BoxSingle; technique != Guess && b.open > 0; used[technique]++ {
		technique = b.advance(t.Context(), Expert)
		for cell, allowed := range b.allowed() {
			if b.broken() || !allowed.Has(solution[cell]) {
				t.Fatalf("%v: %v is wrong about %s", p, technique, b.name(cell))
			}
		}
	}
}

// Most of these puzzles have several solutions, and none of those may be lost.
func TestSoundOnRandomPuzzles(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	var used [Guess + 1]int
	for i := range 600 {
		p := sudoku.New([]sudoku.Size{6, 8, 9}[i%3])
		for d, cell := range r.Perm(p.Size.Cells())[:p.Size-2] {
			p.Givens[cell] = sudoku.Digit(d + 1)
		}
		solution, _ := sudoku.First(t.Context(), p)
		for cell := 0; cell < len(solution) && solution != nil; cell++ {
			if r.IntN(4+i%2*4) == 0 {
				p.Givens[cell] = solution[cell]
			}
		}
		for cell := 0; i%2 == 1 && cell+3 < len(solution); cell += 3 + r.IntN(6)/5 {
			cage := sudoku.Cage{Cells: []int{cell, cell + 1, cell + 2}}
			digits := solution[cell].Mask() | solution[cell+1].Mask() | solution[cell+2].Mask()
			if r.IntN(8) > 0 {
				cage.Sum = digits.Sum()
			}
			if digits.Count() == 3 {
				p.Cages = append(p.Cages, cage)
			}
		}
		if solution != nil {
			checkSound(t, p, solution, &used)
		}
	}
	// Which of the rare techniques come up depends on the solver's first solutions.
	if slices.Contains(used[:HiddenPair], 0) || used[TurbotFish] == 0 || used[ForcingChain] == 0 {
		t.Errorf("a common technique was never used: %v", used)
	}
}

func TestSoundOnPublicPuzzles(t *testing.T) {
	var used [Guess + 1]int
	for i, record := range enginetest.Table(t, "killer/killers.tsv") {
		if strings.HasPrefix(record["name"], "hard") && i%8 > 0 {
			continue
		}
		docs, err := format.Parse(record["puzzle"])
		if err != nil {
			t.Fatal(err)
		}
		checkSound(t, docs[0].Sudoku, enginetest.Sudoku(t, record["solution"]).Givens, &used)
	}
	for _, line := range slices.Concat(enginetest.Lines(t, "sudoku/top1465.txt")[:300], enginetest.Lines(t, "sudoku/16x16-unique.txt")) {
		p := enginetest.Sudoku(t, line)
		solution, _ := sudoku.First(t.Context(), p)
		checkSound(t, p, solution, &used)
	}
	t.Log(used)
}
