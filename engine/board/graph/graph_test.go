package graph_test

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"backtrack/engine/board/graph"
)

func randomEdges(random *rand.Rand, nodes, count int) (edges []graph.Edge) {
	for range count {
		if from, to := random.IntN(nodes), random.IntN(nodes); from != to {
			edges = append(edges, graph.Edge{From: from, To: to})
		}
	}
	return edges
}

func TestNodesStayApartAndInTheSquare(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	require.Empty(t, graph.Layout(0, nil))
	for _, nodes := range []int{1, 2, 3, 10, 11, 24, 42} {
		edges := randomEdges(random, nodes, nodes)
		points := graph.Layout(nodes, edges)
		require.Equal(t, points, graph.Layout(nodes, edges))
		for i, p := range points {
			require.True(t, min(p.X, p.Y) >= 0 && max(p.X, p.Y) <= graph.Side, p)
			for _, q := range points[:i] {
				require.GreaterOrEqual(t, max(p.X-q.X, q.X-p.X, p.Y-q.Y, q.Y-p.Y), graph.Spacing(nodes))
			}
		}
	}
}

func TestSimplePlanarGraphsHaveNoCrossings(t *testing.T) {
	for name, pairs := range map[string][][2]int{
		"Australia": {{0, 1}, {0, 2}, {1, 2}, {1, 3}, {2, 3}, {2, 4}, {2, 5}, {3, 4}, {4, 5}},
		"ring":      {{0, 5}, {5, 2}, {2, 7}, {7, 4}, {4, 1}, {1, 6}, {6, 3}, {3, 0}},
		"tree":      {{0, 1}, {0, 2}, {1, 3}, {1, 4}, {2, 5}, {2, 6}, {6, 7}},
	} {
		var edges []graph.Edge
		for _, pair := range pairs {
			edges = append(edges, graph.Edge{From: pair[0], To: pair[1]})
		}
		at := graph.Layout(8, edges)
		for _, e := range edges {
			for _, f := range edges {
				require.False(t, graph.Cross(at[e.From], at[e.To], at[f.From], at[f.To]), name)
			}
		}
	}
	require.True(t, graph.Cross(graph.Point{}, graph.Point{X: 2, Y: 2}, graph.Point{X: 2}, graph.Point{Y: 2}))
}

func BenchmarkLargestLayout(b *testing.B) {
	edges := randomEdges(rand.New(rand.NewPCG(1, 2)), 42, 90)
	for b.Loop() {
		graph.Layout(42, edges)
	}
}
