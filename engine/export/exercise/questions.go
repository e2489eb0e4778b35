package exercise

import (
	"fmt"
	"strconv"

	"backtrack/engine"
	"backtrack/engine/search"
	"backtrack/engine/sudoku"
)

// The rules that several kinds share.
const (
	candidateRule = "A cell's candidates are the digits that are not yet in its row, column or box."
	firstCellRule = "Take the first empty cell in reading order: left to right, then top to bottom."
	digitRule     = "Try its candidates from the smallest up."
	deadEndRule   = "When a cell has no candidate left to try, " +
		"erase the latest placement and try that cell's next candidate."
	stopRule = "Stop at the first solution."
)

func traceRecipe() recipe {
	return recipe{
		title: "Trace the search",
		task: "Solve this Sudoku by plain backtracking. Write a line each time a digit is placed or erased. " +
			"Leave out digits that are rejected.",
		rules:    []string{candidateRule, firstCellRule, digitRule, deadEndRule, stopRule},
		strategy: engine.Backtracking, puzzle: randomSudoku(6, 9), leastErased: 2, mostPlaced: 13,
		columns: []column{{"Place or erase", 0.3}, {"Cell", 0.3}, {"Digit", 0.4}},
		rows:    Exercise.writes,
	}
}

func treeRecipe() recipe {
	return recipe{
		title: "Draw the search tree",
		task: "Add queens by plain backtracking until every row has one. Draw a node for each queen that you place, " +
			"under the node of the latest queen that still stands. Cross out the nodes that are erased.",
		rules: []string{
			"The given queens stay, and get no node.",
			"Take the topmost row that has no queen.",
			"Try its squares from left to right. A square that shares a column or a diagonal with any queen, " +
				"above or below, gets no node.",
			"When a row has no square left to try, erase the latest queen and try the next square of its row.",
			stopRule,
		},
		strategy: engine.Backtracking, puzzle: randomQueens, leastErased: 3, mostPlaced: 14,
	}
}

func mrvRecipe() recipe {
	return recipe{
		title: "Which cell does MRV pick?",
		task: "Solve this Sudoku by minimum remaining values (MRV). Write a line each time a cell is picked. " +
			"Coming back to a cell for its next candidate is not a new pick.",
		rules: []string{
			candidateRule,
			"Pick the empty cell with the fewest candidates, even if it has none. " +
				"In a tie take the first in reading order: left to right, then top to bottom.",
			digitRule, deadEndRule, stopRule,
		},
		strategy: engine.MRV, puzzle: randomSudoku(4, 11), leastErased: 1, mostPlaced: 15,
		columns: []column{
			{"Cell picked", 0.16}, {"Its candidates", 0.2}, {"What is erased and placed before the next pick", 0.64},
		},
		rows: Exercise.picks,
	}
}

func forwardCheckingRecipe() recipe {
	return recipe{
		title: "What does forward checking remove?",
		task: "Solve this Sudoku with forward checking, from the candidates shown. " +
			"Write a line for each placement, also for those that are erased later.",
		rules: []string{
			firstCellRule, digitRule,
			"After a placement, remove its digit from the empty cells of its row, column and box, " +
				"all in reading order. If that leaves a cell with no candidate, " +
				"stop removing, erase the placement and try the next digit.",
			"Erasing a placement puts back what it removed.",
			deadEndRule, stopRule,
		},
		strategy: engine.Switches{Inference: engine.ForwardChecking}.Strategy(),
		puzzle:   randomSudoku(4, 9), leastErased: 2, mostPlaced: 13,
		columns: []column{
			{"Placement", 0.22}, {"Cells that lose that digit", 0.48}, {"Cell left with no candidate", 0.3},
		},
		rows: Exercise.removals,
	}
}

// none is the answer in a column that has nothing to list.
const none = "none"

func (e Exercise) cellName(step search.Step) string { return e.Puzzle.Sudoku.CellName(step.Cell) }

func (e Exercise) placement(step search.Step) string {
	return fmt.Sprintf("%s = %d", e.cellName(step), step.Value)
}

// appended adds an item to a list that may so far be none.
func appended(list, item string) string {
	if list == none {
		return item
	}
	return list + ", " + item
}

// writes returns a row for each placement and each erasure.
func (e Exercise) writes() (rows [][]string) {
	for _, step := range e.steps {
		if step.Kind == search.Place || step.Kind == search.Erase {
			rows = append(rows, []string{step.Kind.String(), e.cellName(step), strconv.Itoa(step.Value)})
		}
	}
	return rows
}

// picks returns a row for each cell that is chosen.
func (e Exercise) picks() (rows [][]string) {
	var row []string
	for i, step := range e.steps {
		switch step.Kind {
		case search.Choose:
			row = []string{e.cellName(step), digitsOf(e.candidates(i)[step.Cell]), none}
			rows = append(rows, row)
		case search.Place:
			row[2] = appended(row[2], "place "+e.placement(step))
		case search.Erase:
			row[2] = appended(row[2], "erase "+e.cellName(step))
		}
	}
	return rows
}

// candidates returns those of each cell after some steps.
func (e Exercise) candidates(steps int) []sudoku.Mask {
	return e.Puzzle.Sudoku.Candidates(engine.MRV, search.State{Path: e.path(steps)})
}

func digitsOf(mask sudoku.Mask) string {
	list := none
	for digit := range mask.All() {
		list = appended(list, strconv.Itoa(int(digit)))
	}
	return list
}

// removals returns a row for each placement. What the givens remove is on the board.
func (e Exercise) removals() (rows [][]string) {
	var row []string
	for i, step := range e.steps {
		switch {
		case step.Kind == search.Place:
			row = []string{e.placement(step), none, none}
			rows = append(rows, row)
		case step.Kind == search.Remove && row != nil:
			row[1] = appended(row[1], e.cellName(step))
		case step.Kind == search.Fail:
			row[2] = e.cellName(e.steps[i-1])
		}
	}
	return rows
}
