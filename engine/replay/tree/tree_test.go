package tree_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"backtrack/engine"
	"backtrack/engine/enginetest"
	"backtrack/engine/queens"
	"backtrack/engine/replay/history"
	"backtrack/engine/replay/tree"
	"backtrack/engine/search"
)

// explore returns the view of a run at a step, or at its end if that is sooner.
func explore(ctx context.Context, searcher search.Searcher, steps int64) tree.View {
	recorder := history.NewRecorder(searcher)
	record := recorder.Record()
	for ; record.Frontier().Steps < steps && !record.Exhausted(); record = recorder.Record() {
		recorder.Extend(ctx, history.At(steps))
	}
	return tree.View{Record: record, Furthest: record.Frontier().State, Now: record.Frontier().State}
}

func stateAt(ctx context.Context, searcher search.Searcher, record history.Record, step int64) search.State {
	cursor := history.NewCursor(searcher)
	cursor.Seek(ctx, record, history.At(step))
	return cursor.State()
}

func ExampleReader() {
	start := func() search.Searcher { return enginetest.Search(queens.Puzzle{N: 4}, engine.Bitmask) }
	root, _ := tree.NewReader(start()).Read(context.Background(), explore(context.Background(), start(), 20))
	root.Walk(func(n, _ *tree.Node) {
		switch indent := strings.Repeat("-", n.Depth); n.Kind {
		case tree.Fold:
			fmt.Println(indent, n.Below.Placements, "placements")
		case tree.Guess:
			fmt.Println(indent, "column", n.Value)
		}
	})
	// Output:
	// - column 1
	// -- 3 placements
	// - column 2
	// -- column 4
}

// A naiveNode is a node of the tree that is built from every step.
type naiveNode struct {
	made      search.Step
	step, end int64
	below     tree.Tally
	outcome   tree.Outcome
	children  []*naiveNode
}

func naiveTree(searcher search.Searcher, steps int64) *naiveNode {
	s, stack := searcher, []*naiveNode{{}}
	for at := int64(1); at <= steps; at++ {
		step, top := search.Next(s), stack[len(stack)-1]
		node := &naiveNode{made: step, step: at}
		for _, above := range stack {
			switch step.Kind {
			case search.Place, search.Force:
				above.below.Placements++
			case search.Reject:
				above.below.Rejections++
			case search.Solved:
				above.below.Solutions++
			}
		}
		switch {
		case step.Kind.Writes():
			top.children = append(top.children, node)
			stack = append(stack, node)
		case step.Kind == search.Reject:
			top.children = append(top.children, node)
		case step.Kind == search.Solved:
			top.outcome = tree.Solution
		case step.Kind.Stuck() && top.below.Placements == 0:
			top.outcome = tree.DeadEnd
		case step.Kind == search.Erase:
			top.end, stack = at, stack[:len(stack)-1]
		case step.Kind == search.Exhausted:
			top.end = at
		}
	}
	return stack[0]
}

func requireSame(t *testing.T, want *naiveNode, got *tree.Node) {
	t.Helper()
	if want.step != got.Step || want.end != got.End || want.below != got.Below || want.outcome != got.Outcome ||
		want.made.Cell != got.Cell || want.made.Value != got.Value ||
		(want.made.Kind == search.Force) != (got.Kind == tree.Forced) {
		t.Fatalf("want %+v, got %+v", want, got)
	}
	if got.Folded {
		require.Len(t, got.Children, int(min(want.below.Placements, 1)))
		return
	}
	rest := want.children
	for _, child := range got.Children {
		if child.Kind != tree.Cut {
			requireSame(t, rest[0], child)
			rest = rest[1:]
			continue
		}
		run := rest[:child.End-child.Step+1]
		require.Equal(t, child.Step, run[0].step)
		require.Equal(t, search.Step{Kind: search.Reject, Cell: child.Cell, Value: child.Value}, run[0].made)
		lastCut := search.Step{Kind: search.Reject, Cell: child.Cell, Value: child.LastValue}
		require.Equal(t, lastCut, run[len(run)-1].made)
		rest = rest[len(run):]
	}
	require.Empty(t, rest)
}

// requireTidy checks that nodes keep their order and their distance in each row.
func requireTidy(t *testing.T, root *tree.Node) {
	width := func(n *tree.Node) float32 { return float32(2 + n.Step%5) }
	total, rows := tree.Arrange(root, width)
	reached := make([]float32, rows)
	root.Walk(func(n, _ *tree.Node) {
		if n.X-width(n)/2 < reached[n.Depth]-0.01 || n.X+width(n)/2 > total+0.01 {
			t.Fatalf("%+v overlaps its neighbour or the edge", n)
		}
		reached[n.Depth] = n.X + width(n)/2
		if len(n.Children) > 0 {
			require.InDelta(t, (n.Children[0].X+n.Children[len(n.Children)-1].X)/2, n.X, 0.01)
		}
	})
}

func TestTreeAgreesWithOneBuiltFromEveryStep(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 1))
	for _, offers := range []engine.Offers{
		enginetest.RandomQueens(rng, 5).Strategies(),
		queens.Puzzle{N: 8}.Strategies(),
		queens.Puzzle{N: 24}.Strategies(),
		enginetest.RandomSudoku(rng, 4, 12, false).Strategies(),
		enginetest.RandomSudoku(rng, 9, 58, false).Strategies(),
		enginetest.RandomSudoku(rng, 9, 70, true).Strategies(),
	} {
		for _, offer := range offers {
			if !offer.Strategy.Shows(engine.SearchTree) {
				continue
			}
			view := explore(t.Context(), offer.Start(), 30_000)
			reader := tree.NewReader(offer.Start())
			view.Unfolded = map[int64]bool{}
			for round := range 5 {
				view.Now = stateAt(t.Context(), offer.Start(), view.Record, rng.Int64N(view.Furthest.Steps+1))
				view.Whole = int64(round%2) * 2000
				root, err := reader.Read(t.Context(), view)
				require.NoError(t, err)
				requireSame(t, naiveTree(offer.Start(), view.Furthest.Steps), root)
				requireTidy(t, root)
				for depth, n := range root.PathAt(view.Now.Steps)[1 : len(view.Now.Path)+1] {
					require.EqualValues(t, view.Now.Path[depth].Value, n.Value)
					require.False(t, n.Folded)
				}
				root.Walk(func(n, _ *tree.Node) {
					if unfolded, byHand := view.Unfolded[n.Step]; byHand && unfolded {
						require.False(t, n.Folded)
					}
				})
				root.Walk(func(n, _ *tree.Node) {
					if rng.IntN(8) == 0 {
						view.Unfolded[n.Step] = n.Folded
					}
				})
				if round == 2 { // the tree may stop short of what is explored
					view.Furthest = view.Now
				}
			}
		}
	}
}

func TestOnlyASmallTreeStartsWhole(t *testing.T) {
	start := func() search.Searcher { return enginetest.Search(queens.Puzzle{N: 4}, engine.Backtracking) }
	view := explore(t.Context(), start(), 1000)
	for whole, want := range map[int64]int{60: 1 + 60, 59: 1 + 4 + 4} {
		view.Whole = whole
		root, err := tree.NewReader(start()).Read(t.Context(), view)
		require.NoError(t, err)
		nodes := 0
		root.Walk(func(_, _ *tree.Node) { nodes++ })
		require.Equal(t, want, nodes)
	}
}

func TestACancelledReadSpoilsNothing(t *testing.T) {
	start := func() search.Searcher { return enginetest.Search(queens.Puzzle{N: 16}, engine.Backtracking) }
	view := explore(t.Context(), start(), 20_000)
	reader := tree.NewReader(start())
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := reader.Read(ctx, view)
	require.ErrorIs(t, err, context.Canceled)
	root, err := reader.Read(t.Context(), view)
	require.NoError(t, err)
	requireSame(t, naiveTree(start(), view.Furthest.Steps), root)
}
