package cover_test

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"backtrack/engine"
	"backtrack/engine/cover"
	"backtrack/engine/enginetest"
	"backtrack/engine/queens"
	"backtrack/engine/search"
	"backtrack/engine/sudoku"
)

// solutions runs a strategy to its end, and checks each solution's path.
func solutions(t *testing.T, offers engine.Offers, strategy engine.Strategy, check func(search.State)) int64 {
	s, err := offers.Start(strategy)
	require.NoError(t, err)
	for {
		found, err := search.Solve(t.Context(), s)
		require.NoError(t, err)
		if !found {
			return s.Peek().Solutions
		}
		check(s.State())
	}
}

func TestItFindsEveryPlacementOfQueens(t *testing.T) {
	count := func(p queens.Puzzle, strategy engine.Strategy) int64 {
		return solutions(t, p.Strategies(), strategy, func(state search.State) {
			require.NoError(t, enginetest.CheckQueens(p, p.Board(state)))
		})
	}
	for i, want := range []int64{1, 0, 0, 2, 10, 4, 40, 92, 352} {
		require.Equal(t, want, count(queens.Puzzle{N: i + 1}, engine.DancingLinks))
	}
	rng := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		p := enginetest.RandomQueens(rng, 4+rng.IntN(5))
		require.Equal(t, count(p, engine.Bitmask), count(p, engine.DancingLinks), "%v", p)
	}
}

func TestItFindsEverySolutionOfASudoku(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	for i := range 90 {
		size := []sudoku.Size{4, 6, 9}[i%3]
		p := enginetest.RandomSudoku(rng, size, size.Cells()*3/5, false)
		if i%4 == 0 {
			p.Givens[rng.IntN(size.Cells())] = 1
		}
		check := func(state search.State) {
			grid := p.Clone().Givens
			for _, move := range state.Path {
				grid[move.Cell] = sudoku.Digit(move.Value)
			}
			require.NoError(t, enginetest.CheckSudoku(p, grid))
		}
		require.Equal(t,
			solutions(t, p.Strategies(), engine.MRV, check), solutions(t, p.Strategies(), engine.DancingLinks, check))
	}
}

func TestAKillerIsNotOfferedIt(t *testing.T) {
	killer := enginetest.RandomSudoku(rand.New(rand.NewPCG(5, 6)), 6, 30, true)
	_, err := killer.Strategies().Find(engine.DancingLinks)
	require.ErrorContains(t, err, `no strategy "dancing-links"`)
}

func TestTheRowsOnShowAreThoseThatTheLinksHold(t *testing.T) {
	p := queens.Puzzle{N: 7, Placed: []engine.Square{{Row: 2, Col: 1}}}
	s, err := p.Strategies().Start(engine.DancingLinks)
	require.NoError(t, err)
	before := s.State().Detail.(cover.Detail).Left
	for search.Next(s).Kind != search.Exhausted {
		d, rows := s.State().Detail.(cover.Detail), map[cover.Status]int{}
		for row := range d.Matrix.Rows {
			rows[d.Status(row)]++
		}
		require.Equal(t, d.Left, rows[cover.Linked]+rows[cover.InColumn]+rows[cover.Regained])
		require.Equal(t, d.Left-before, rows[cover.Regained]-rows[cover.Lost])
		require.Equal(t, d.Changed, rows[cover.Regained]+rows[cover.Lost])
		before = d.Left
	}
	require.Len(t, s.State().Detail.(cover.Detail).Matrix.Rows, before)
}
