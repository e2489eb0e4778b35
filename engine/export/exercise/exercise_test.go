package exercise

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"backtrack/engine/export"
)

// A pupil follows a sheet's printed rules by plain recursion, with none of the
// engine's code, and writes down each kind of answer.
type pupil struct {
	kind Kind
	side int
	grid []int
	rows [][]string
}

func (p *pupil) name(cell int) string { return fmt.Sprintf("r%dc%d", cell/p.side+1, cell%p.side+1) }

func (p *pupil) sees(a, b int) bool {
	n, wide := p.side, p.side/2
	return a/n == b/n || a%n == b%n || a/n/2 == b/n/2 && a%n/wide == b%n/wide
}

func (p *pupil) candidates(cell int) (digits []int) {
	for digit := 1; digit <= p.side; digit++ {
		free := p.grid[cell] == 0
		for other, held := range p.grid {
			free = free && (held != digit || !p.sees(cell, other))
		}
		if free {
			digits = append(digits, digit)
		}
	}
	return digits
}

func listed[T int | string](items []T) string {
	if len(items) == 0 {
		return "none"
	}
	return strings.ReplaceAll(strings.Trim(fmt.Sprint(items), "[]"), " ", ", ")
}

func (p *pupil) note(verb string, cell, digit int) {
	switch p.kind {
	case Trace:
		p.rows = append(p.rows, []string{verb, p.name(cell), fmt.Sprint(digit)})
	case MRV:
		last := &p.rows[len(p.rows)-1][2]
		*last = strings.TrimPrefix(*last+", "+verb+" "+p.name(cell), ", ")
		if verb == "place" {
			*last += fmt.Sprint(" = ", digit)
		}
	}
}

// lookAhead notes what a placement would remove, and reports whether all cells survive.
func (p *pupil) lookAhead(cell, digit int) bool {
	var losers, emptied []string
	for other := range p.grid {
		left := p.candidates(other)
		if other != cell && emptied == nil && p.sees(cell, other) && slices.Contains(left, digit) {
			losers = append(losers, p.name(other))
			if len(left) == 1 {
				emptied = []string{p.name(other)}
			}
		}
	}
	p.rows = append(p.rows, []string{fmt.Sprint(p.name(cell), " = ", digit), listed(losers), listed(emptied)})
	return emptied == nil
}

func (p *pupil) solve() bool {
	cell := slices.Index(p.grid, 0)
	if cell < 0 {
		return true
	}
	if p.kind == MRV {
		for other, held := range p.grid {
			if held == 0 && len(p.candidates(other)) < len(p.candidates(cell)) {
				cell = other
			}
		}
		p.rows = append(p.rows, []string{p.name(cell), listed(p.candidates(cell)), ""})
	}
	for _, digit := range p.candidates(cell) {
		if p.kind == ForwardChecking && !p.lookAhead(cell, digit) {
			continue
		}
		p.grid[cell] = digit
		p.note("place", cell, digit)
		if p.solve() {
			return true
		}
		p.grid[cell] = 0
		p.note("erase", cell, digit)
	}
	return false
}

// growQueens gives a node its children. Columns holds each row's queen from 1, or 0.
func growQueens(parent *node, columns []int) bool {
	row := slices.Index(columns, 0)
	if row < 0 {
		return true
	}
	for col := 1; col <= len(columns); col++ {
		safe := true
		for r, c := range columns {
			safe = safe && (c == 0 || c != col && c-col != r-row && c-col != row-r)
		}
		if !safe {
			continue
		}
		child := &node{label: fmt.Sprintf("r%dc%d", row+1, col)}
		parent.children = append(parent.children, child)
		columns[row] = col
		if growQueens(child, columns) {
			return true
		}
		columns[row] = 0
		child.erased = true
	}
	return false
}

func TestKeysAreWhatThePrintedRulesGive(t *testing.T) {
	for seed := range uint64(3) {
		series, err := Series(t.Context(), seed, MaxCount)
		require.NoError(t, err)
		for _, e := range series {
			if e.Kind == Tree {
				checkTree(t, e)
			} else {
				checkTable(t, e)
			}
		}
	}
}

func checkTree(t *testing.T, e Exercise) {
	columns := make([]int, e.Puzzle.Queens.N)
	for _, queen := range e.Puzzle.Queens.Placed {
		columns[queen.Row] = queen.Col + 1
	}
	root := &node{label: "start"}
	require.True(t, growQueens(root, columns))
	require.Equal(t, root, e.tree())
	require.Greater(t, root.leaves(), 1, "it must backtrack")
	require.LessOrEqual(t, root.leaves(), 8, "it must fit the page")
}

func checkTable(t *testing.T, e Exercise) {
	p := pupil{kind: e.Kind, side: int(e.Puzzle.Sudoku.Size)}
	for _, digit := range e.Puzzle.Sudoku.Givens {
		p.grid = append(p.grid, int(digit))
	}
	empty := len(p.grid) - e.Puzzle.Sudoku.Givens.Filled()
	require.True(t, p.solve())
	require.Equal(t, p.rows, e.Kind.recipe().rows(e), e.Puzzle.Sudoku.Givens.String())
	require.Greater(t, len(p.rows), empty, "it must backtrack")
	require.LessOrEqual(t, len(p.rows), tableLines)
}

func TestASeedGivesTheSameSeries(t *testing.T) {
	long, err := Series(t.Context(), 7, 8)
	require.NoError(t, err)
	short, err := Series(t.Context(), 7, 4)
	require.NoError(t, err)
	require.Equal(t, long[:4], short)
	require.Equal(t, "......4.1.3...14", short[MRV].Puzzle.Sudoku.Givens.String())
	other, err := Series(t.Context(), 8, 4)
	require.NoError(t, err)
	require.NotEqual(t, short, other)
}

func TestOnlyTheKeyHoldsAnswers(t *testing.T) {
	series, err := Series(t.Context(), 1, int(kinds))
	require.NoError(t, err)
	for _, e := range series {
		for _, key := range []bool{false, true} {
			s, body := export.Letter.Page("", "")
			e.draw(s, body, 1, key)
			namesACell := slices.ContainsFunc(s.Finish().Texts(), func(text string) bool {
				return len(text) == len("r1c1") && text[0] == 'r' && text[2] == 'c'
			})
			require.Equal(t, key, namesACell)
		}
	}
}

func TestSeriesRefusesABadCountAndCanBeCancelled(t *testing.T) {
	for _, count := range []int{0, MaxCount + 1} {
		_, err := Series(t.Context(), 1, count)
		require.ErrorContains(t, err, "from 1 to 100")
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := Series(ctx, 1, 4)
	require.ErrorIs(t, err, context.Canceled)
}
