package tree_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"backtrack/engine/replay/tree"
	"backtrack/engine/search"
)

// A tape is a searcher that plays back recorded steps.
type tape struct {
	states []search.State
	state  search.State
}

func newTape(steps ...search.Step) *tape {
	states := []search.State{{}}
	for _, step := range steps {
		state := states[len(states)-1]
		depth := len(state.Path)
		state.Steps++
		state.Last = step
		switch step.Kind {
		case search.Place:
			state.Placements++
			move := search.Move{Cell: int32(step.Cell), Value: int32(step.Value)}
			state.Path = append(state.Path[:depth:depth], move)
		case search.Erase:
			state.Backtracks++
			state.Path = state.Path[:depth-1]
		}
		states = append(states, state)
	}
	return &tape{states: states}
}

func (t *tape) Run(steps int64)            { t.state = t.states[t.state.Steps+steps] }
func (t *tape) Peek() *search.State        { return &t.state }
func (t *tape) State() search.State        { return t.state }
func (t *tape) Save() search.Snapshot      { return search.Snapshot{State: t.state} }
func (t *tape) Restore(to search.Snapshot) { t.state = to.State }
func (t *tape) Tally() search.Tally        { return search.Tally{0, 0, 0} }

func TestARecordedBackjumpMakesATree(t *testing.T) {
	steps := []search.Step{
		{Kind: search.Place, Cell: 0, Value: 1},
		{Kind: search.Place, Cell: 1, Value: 1},
		{Kind: search.Place, Cell: 2, Value: 1},
		{Kind: search.Fail},
		{Kind: search.Erase, Cell: 2, Value: 1},
		{Kind: search.Erase, Cell: 1, Value: 1},
		{Kind: search.Erase, Cell: 0, Value: 1},
		{Kind: search.Place, Cell: 0, Value: 2},
	}
	view := explore(t.Context(), newTape(steps...), int64(len(steps)))
	root, err := tree.NewReader(newTape(steps...)).Read(t.Context(), view)
	require.NoError(t, err)
	require.Len(t, root.Children, 2)
	left := root.Children[0]
	require.EqualValues(t, 7, left.End)
	require.EqualValues(t, 2, left.Below.Placements)
	require.Equal(t, 2, root.Children[1].Value)
}

func TestABackjumpLeapsOverWhatItSpared(t *testing.T) {
	steps := []search.Step{
		{Kind: search.Place, Cell: 0, Value: 1},
		{Kind: search.Place, Cell: 1, Value: 1},
		{Kind: search.Place, Cell: 2, Value: 1},
		{Kind: search.DeadEnd, Cell: 3},
		{Kind: search.Backjump, Cell: 0, Value: 1},
		{Kind: search.Erase, Cell: 2, Value: 1},
		{Kind: search.Erase, Cell: 1, Value: 1},
		{Kind: search.Erase, Cell: 0, Value: 1},
		{Kind: search.Place, Cell: 0, Value: 2},
	}
	leaps := func(furthest int64, unfolded map[int64]bool) (cells [][2]int) {
		view := explore(t.Context(), newTape(steps...), furthest)
		view.Whole = 100
		view.Unfolded = unfolded
		root, err := tree.NewReader(newTape(steps...)).Read(t.Context(), view)
		require.NoError(t, err)
		for _, leap := range root.Leaps() {
			cells = append(cells, [2]int{leap.From.Cell, leap.To.Cell})
		}
		return cells
	}
	require.Empty(t, leaps(4, nil))
	for furthest := int64(5); furthest <= 9; furthest++ {
		require.Equal(t, [][2]int{{2, 0}}, leaps(furthest, nil), "at step %d", furthest)
	}
	require.Equal(t, [][2]int{{1, 0}}, leaps(9, map[int64]bool{2: false}), "from a fold")
	require.Equal(t, [][2]int{{2, 0}}, leaps(6, map[int64]bool{3: false}), "from a fold, midway")
}
