package board_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"backtrack/engine"
	"backtrack/engine/board"
	"backtrack/engine/csp"
	"backtrack/engine/picture"
	"backtrack/engine/search"
)

// differing returns a problem in which the variables of each scope take different values.
func differing(names, values string, scopes ...[]int) board.Problem {
	problem := &csp.Problem{}
	for _, name := range strings.Fields(names) {
		problem.Variables = append(problem.Variables, csp.Variable{Name: name, Values: strings.Fields(values)})
	}
	differ := func(values []int) (bool, error) {
		return len(slices.Compact(slices.Sorted(slices.Values(values)))) == len(values), nil
	}
	for _, scope := range scopes {
		problem.Constraints = append(problem.Constraints, csp.Constraint{Scope: scope, Allows: differ})
	}
	return board.NewProblem(problem)
}

func australia() board.Problem {
	borders := [][]int{{0, 1}, {0, 5}, {1, 5}, {1, 2}, {2, 5}, {2, 3}, {3, 5}, {3, 4}, {4, 5}}
	return differing("WA NT Q NSW V SA T", "red green blue", borders...)
}

func timetable() board.Problem {
	scopes := [][]int{{0, 1, 2}, {2, 3, 4, 5}, {5, 6}, {6, 7}, {0, 7}}
	return differing("Algebra Biology Chemistry Drama English French Geography History", "Mon Tue Wed Thu", scopes...)
}

func chain(length int) board.Problem {
	var names string
	var links [][]int
	for i := range length {
		names += fmt.Sprintf("x%d ", i+1)
		links = append(links, []int{i, (i + 1) % length})
	}
	return differing(names, "1 2 3 4 5", links...)
}

func TestProblemsLookLikeTheirReferenceImages(t *testing.T) {
	arcs := engine.Switches{Inference: engine.ArcConsistency}.Strategy()
	lit := timetable()
	lit.Marks = board.ProblemMarks{Lit: []int{0, 3}, Selected: "English"}
	jump := differing("A B C D E", "1 2", []int{0, 4}, []int{0, 1}, []int{1, 4}, []int{2, 3})
	jumping := engine.Switches{Backjump: true}.Strategy()
	light, dark := picture.Light(), picture.Dark()
	matchReferences(t, []reference{
		{"problem-removal-light", light, 1, australia(), viewAt(t, australia(), arcs, search.Remove, 5)},
		{"problem-removal-dark", dark, 1, australia(), viewAt(t, australia(), arcs, search.Remove, 5)},
		{"problem-lit-light", light, 1, lit, board.View{}},
		{"problem-backjump-dark", dark, 1, jump, viewAt(t, jump, jumping, search.Backjump, 1)},
		{"problem-table-light", light, 1, chain(40), viewAt(t, chain(40), engine.Custom, search.Remove, 6)},
		{"problem-table-dark", dark, 1, chain(40), viewAt(t, chain(40), engine.Custom, search.Remove, 6)},
	})
}

func TestADraggedNodeIsFoundWhereItWasDropped(t *testing.T) {
	r := picture.Rect{X: 20, Y: 30, W: 600, H: 500}
	laid := timetable()
	require.Contains(t, laid.Nodes(), "(Algebra, Biology, Chemistry)")
	for _, name := range laid.Nodes() {
		center, _ := laid.NodeCenter(r, name)
		found, _ := laid.NodeAt(r, center)
		require.Equal(t, name, found)
		moved := laid.Moved(r, name, r.Center())
		dropped, _ := moved.NodeCenter(r, name)
		require.InDelta(t, 0, dropped.Distance(r.Center()), 0.01)
		kept, _ := laid.Moved(r, name, picture.Pt(-900, 9000)).NodeCenter(r, name)
		require.True(t, r.Contains(kept))
	}
	require.Empty(t, laid.Positions)
	_, found := laid.NodeAt(r, r.At(0, 0))
	require.False(t, found)
}

func drawnTexts(subject board.Subject, view board.View) []string {
	scene := picture.NewScene(400, 400, 1, picture.Light())
	subject.Draw(scene, scene.Bounds, view)
	return scene.Texts()
}

func TestATableTurnsToTheVariableInHand(t *testing.T) {
	long := chain(200)
	require.True(t, long.IsTable())
	require.NotContains(t, drawnTexts(long, board.View{}), "x150")
	require.Contains(t, drawnTexts(long, viewAt(t, long, engine.Backtracking, search.Place, 150)), "x150")
	long.Marks.FirstRow = 1000
	require.Contains(t, drawnTexts(long, board.View{}), "x200")
}

func TestValuesThatDoNotFitAreCounted(t *testing.T) {
	require.Contains(t, drawnTexts(differing("n", strings.Repeat("word ", 500)), board.View{}), "500 left")
}

func TestOddProblemsDrawAtAnySize(t *testing.T) {
	odd := []board.Problem{
		differing("", ""), differing("a", ""), differing("a b", "1", []int{0}, []int{1, 1}), chain(31),
	}
	for _, problem := range odd {
		for _, side := range []float32{0, 1, 30, 2000} {
			for _, plain := range []bool{false, true} {
				scene := picture.NewScene(side, side, 1, picture.Dark())
				require.NotPanics(t, func() { problem.Draw(scene, scene.Bounds, board.View{Plain: plain}) })
			}
		}
	}
}
