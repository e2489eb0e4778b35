package check

import (
	"backtrack/engine/document"
	"backtrack/engine/queens"
	"backtrack/engine/sudoku"
)

// A Case is a puzzle that tests something.
type Case struct {
	Name   string
	Puzzle document.Document
	// Optional says that a fault earns only a remark.
	Optional bool
}

// SudokuCases returns the cases for a Sudoku solver, the easiest first. All are 9×9,
// as many solvers know no other size. None has several solutions, and each is quick
// whichever corner a solver starts from.
func SudokuCases() []Case {
	grid := func(name, line string) Case {
		p, _ := sudoku.Parse(line) // tested
		return Case{Name: name, Puzzle: document.FromSudoku(p)}
	}
	const easy = "5.93748.238..9..4...42.8..39.36..75..28.1.96..51..93.82..8.74...9..3..764.79261.5"
	clashing := grid("givens that clash",
		"6693748123821956471742685939436827517285.396465174932821685743989543127643792618.")
	clashing.Optional = true
	return []Case{
		grid("an easy puzzle", easy),
		grid("every digit, in every row, column and box",
			"6371.95245942368.11.857493674.623198381795.4296284.357279.68415.1695278385341726."),
		grid("deep backtracking",
			".2.7.....3...58.7...54....9.5..81..3..9...6..2..67..9.5....64...8.14...2.....2.6."),
		grid("guesses that logic cannot spare",
			"32.7.658.5.63.42.7.175.26.327.9..156.65.7.43..31.657.86528..97.1...573..743.298.5"),
		grid("no solution",
			"29...768.5..82.43948..9..7..3526.9..1627.9..8.4915..2635.....9.9.8315.646.49..1.3"),
		grid("a second call", easy),
		clashing,
	}
}

// QueensCases returns the cases for a queens solver, the smallest first.
func QueensCases() []Case {
	board := func(name string, n int) Case {
		return Case{Name: name, Puzzle: document.FromQueens(queens.Puzzle{N: n})}
	}
	return []Case{
		board("1 queen", 1),
		board("2 queens: no solution", 2),
		board("3 queens: no solution", 3),
		board("4 queens", 4),
		board("5 queens", 5),
		board("6 queens: deep backtracking", 6),
		board("8 queens", 8),
		board("a second call", 4),
	}
}
