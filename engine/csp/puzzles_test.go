package csp_test

import (
	"math/rand/v2"
	"strconv"
	"testing"

	"github.com/stretchr/testify/require"

	"backtrack/engine"
	"backtrack/engine/csp"
	"backtrack/engine/enginetest"
	"backtrack/engine/queens"
	"backtrack/engine/search"
	"backtrack/engine/sudoku"
)

// watch runs a search to its end, and calls found at each solution.
func watch(tb testing.TB, offers engine.Offers, strategy engine.Strategy, found func(search.State)) search.Counters {
	s, err := offers.Start(strategy)
	require.NoError(tb, err)
	for s.Peek().Last.Kind != search.Exhausted {
		s.Run(1 << 20)
		if s.Peek().Last.Kind == search.Solved {
			found(*s.Peek())
		}
	}
	return s.Peek().Counters
}

func TestPlacementsOnQueensAreTheTextbooks(t *testing.T) {
	for _, row := range enginetest.Table(t, "queens/algorithms.tsv") {
		n, err := strconv.Atoi(row["n"])
		require.NoError(t, err)
		for column, switches := range map[string]engine.Switches{
			"forward": {Inference: engine.ForwardChecking}, "arcs": {Inference: engine.ArcConsistency},
			"backjump": {Backjump: true},
		} {
			all := watch(t, queens.Puzzle{N: n}.Strategies(), switches.Strategy(), func(state search.State) {
				if state.Solutions == 1 {
					require.Equal(t, row[column+"_first"], strconv.FormatInt(state.Placements, 10), "%s, %d", column, n)
				}
			})
			if !switches.Backjump {
				require.Equal(t, row[column+"_all"], strconv.FormatInt(all.Placements, 10), "%s, %d", column, n)
			}
		}
	}
}

func TestEveryCombinationSolvesTheBoards(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 3))
	for round := range 12 {
		board := enginetest.RandomQueens(rng, 1+round%8)
		grid := enginetest.RandomSudoku(rng, sudoku.Size(4+round%2*2), 14+round%2*8, round%3 > 0)
		if round%6 == 5 {
			grid.Givens[rng.IntN(len(grid.Givens))] = 1
		}
		checkBoard := func(state search.State) { require.NoError(t, enginetest.CheckQueens(board, board.Board(state))) }
		checkGrid := func(state search.State) { require.NoError(t, enginetest.CheckSudoku(grid, grid.Board(state))) }
		boards := watch(t, board.Strategies(), engine.Backtracking, checkBoard).Solutions
		grids := watch(t, grid.Strategies(), engine.Backtracking, checkGrid).Solutions
		for _, switches := range engine.AllSwitches() {
			require.Equal(t, boards, watch(t, board.Strategies(), switches.Strategy(), checkBoard).Solutions)
			require.Equal(t, grids, watch(t, grid.Strategies(), switches.Strategy(), checkGrid).Solutions)
		}
	}
}

func TestEveryStepOnABoardHasASentence(t *testing.T) {
	type puzzle interface {
		Problem() *csp.Problem
		Tell(engine.Strategy, search.State) string
	}
	clashing := sudoku.New(4)
	clashing.Givens[0], clashing.Givens[1] = 1, 1
	for _, p := range []puzzle{
		queens.Puzzle{N: 6}, queens.Puzzle{N: 4, Placed: []engine.Square{{}, {Col: 2}}}, clashing,
		enginetest.RandomSudoku(rand.New(rand.NewPCG(1, 4)), 4, 16, true),
	} {
		for _, switches := range engine.AllSwitches() {
			s := csp.New(p.Problem(), switches)
			for range 400 {
				s.Run(1)
				sentence := p.Tell(switches.Strategy(), s.State())
				require.True(t, 'A' <= sentence[0] && sentence[0] <= 'Z' && sentence[len(sentence)-1] == '.', sentence)
			}
		}
	}
}
