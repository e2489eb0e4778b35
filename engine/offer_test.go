package engine_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"backtrack/engine"
	"backtrack/engine/queens"
	"backtrack/engine/sudoku"
)

func TestAStrategyThatAPuzzleLacksIsAnError(t *testing.T) {
	for _, offers := range []engine.Offers{sudoku.New(4).Strategies(), queens.Puzzle{N: 4}.Strategies()} {
		_, err := offers.Start("sixth")
		require.ErrorContains(t, err, `no strategy "sixth": use brute-force, backtracking`)
		_, err = offers[:1].Start(engine.Backtracking)
		require.ErrorContains(t, err, `no strategy "backtracking": use brute-force`)
	}
}

func TestStrategiesAreStoredByName(t *testing.T) {
	for _, strategy := range engine.Strategies() {
		name, err := strategy.MarshalText()
		require.NoError(t, err)
		read := engine.Strategy("unread")
		require.NoError(t, read.UnmarshalText(name))
		require.Equal(t, strategy, read)
	}
	require.Error(t, new(engine.Strategy).UnmarshalText(nil))
}
