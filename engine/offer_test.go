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
	all := append(engine.Strategies(), engine.DancingLinks, engine.MinConflicts, engine.SeededMinConflicts(0))
	for _, switches := range engine.AllSwitches() {
		all = append(all, switches.Strategy())
		back, ok := switches.Strategy().Switches()
		require.True(t, ok)
		require.Equal(t, switches, back)
	}
	for _, strategy := range all {
		name, err := strategy.MarshalText()
		require.NoError(t, err)
		read := engine.Strategy("unread")
		require.NoError(t, read.UnmarshalText(name))
		require.Equal(t, strategy, read)
	}
	require.Error(t, new(engine.Strategy).UnmarshalText(nil))
}
