package demo_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"backtrack/engine"
	"backtrack/engine/board"
	"backtrack/engine/enginetest"
	"backtrack/engine/picture"
	"backtrack/engine/puzzles"
	"backtrack/engine/search"
	"backtrack/gui/lesson/demo"
)

const retreat = "34..2..44...13.."

func read(t *testing.T, kind demo.Kind, text string, bug demo.Bug) board.Subject {
	t.Helper()
	subject, err := demo.Read(kind, text, bug)
	require.NoError(t, err)
	return subject
}

func solutions(subject board.Subject) [][]int {
	var all [][]int
	s := enginetest.Search(subject, engine.Backtracking)
	for s.Step().Kind != search.Exhausted {
		if s.Peek().Last.Kind == search.Solved {
			all = append(all, puzzles.Values(s.State()))
		}
	}
	return all
}

func TestEachBugGoesWrongInItsOwnWay(t *testing.T) {
	puzzle := enginetest.Sudoku(t, retreat)
	solve := func(bug demo.Bug) search.State {
		s := enginetest.Search(read(t, "", retreat, bug), engine.Backtracking)
		_, err := s.Solve(t.Context())
		require.NoError(t, err)
		return s.State()
	}
	sound, late := solve(demo.NoBug), solve(demo.LateCheck)
	require.NoError(t, enginetest.CheckSudoku(puzzle, puzzle.Board(sound)))
	require.Equal(t, puzzle.Board(sound), puzzle.Board(late))
	require.Greater(t, late.Placements, 1000*sound.Placements)
	require.Equal(t, slices.Repeat([]int{1}, sound.Depth()), puzzles.Values(solve(demo.NoCheck)))
	require.Equal(t, search.Exhausted, solve(demo.NoUndo).Last.Kind)
	require.Equal(t, search.Exhausted, solve(demo.SharedState).Last.Kind)
}

// Every board is told and drawn at every step, and takes the same next step when
// it is rewound, as the transport and the tree need.
func TestEveryBoardCanBeWatchedAndRewound(t *testing.T) {
	subjects := []board.Subject{
		read(t, "maze", "##### #S..# #.### #..E# #####", demo.NoBug),
		read(t, "subsets", "a", demo.NoBug),
		read(t, "subsets", "a b c d e f g twelveletter", demo.NoBug),
		read(t, "permutations", "a", demo.NoBug),
		read(t, "permutations", "a b c d e twelveletter", demo.NoBug),
		read(t, "combination", "1 from 40", demo.NoBug),
		read(t, "combination", "40 from 1 2 3 4 5 6 7 8", demo.NoBug),
		read(t, "words", "a\na", demo.NoBug),
		read(t, "words", "éaéa\néa\nxé", demo.NoBug),
		read(t, "colouring", "1\na", demo.NoBug),
		read(t, "colouring", "5\nabc\nded\nfga", demo.NoBug),
		read(t, "toggles", "a excludes a\nb requires a\nwant b", demo.NoBug),
	}
	for _, bug := range []demo.Bug{demo.NoUndo, demo.LateCheck, demo.NoCheck, demo.SharedState} {
		subjects = append(subjects, read(t, "", retreat, bug))
	}
	for _, subject := range subjects {
		s := enginetest.Search(subject, engine.Backtracking)
		states := []search.Snapshot{s.Save()}
		for len(states) < 300 && s.Peek().Last.Kind != search.Exhausted {
			s.Step()
			states = append(states, s.Save())
		}
		for i, state := range slices.Backward(states) {
			require.Regexp(t, `^[^%]+[.?]$`, subject.Tell(engine.Backtracking, state.State))
			scene := picture.NewScene(250, 350, 1, picture.Light())
			view := board.View{Strategy: engine.Backtracking, State: state.State, Motion: 0.5}
			subject.Draw(scene, scene.Bounds, view)
			require.NotEmpty(t, scene.Texts())
			s.Restore(state)
			if i+1 < len(states) {
				require.Equal(t, states[i+1].Last, s.Step(), "%T at step %d", subject, i)
			}
		}
	}
}

func TestInputAsPeopleTypeIt(t *testing.T) {
	for _, c := range []struct {
		kind         demo.Kind
		clean, typed string
	}{
		{"subsets", "a b c", "\ufeff{a, b;\r\n c}\n"},
		{"combination", "8 from 2 3 5", "8: [5,3, 2, 3]"},
		{"subsets", "a b", "green pepper, goat cheese"},
		{"subsets", "a b", "green pepper\ngoat cheese\n"},
		{"combination", "7 from 2 3 6 7", "candidates = [2,3,6,7], target = 7"},
		{"combination", "8 from 2 3 5", "Target: 8\nNumbers: 2, 3 and 5"},
		{"words", "CAT\nCA\nXT", "\"cat\"\n[[\"c\",\"a\"],\n['x','t']]"},
		{
			"toggles",
			"a requires b\na requires c\na requires d\nwant a",
			"Dark mode requires themes, fonts and notifications.\nwant: dark  mode",
		},
		{"words", "CAT\nCA\nXT", "\r\n cat \r\n\r\nc, a\r\nx\tT"},
		{"colouring", "3\nAB\nCC", "3 colors:\n\na b\nc C\n"},
		{"toggles", "a requires b\nwant a", "  A Requires B\r\n\r\nWANT a"},
	} {
		want := solutions(read(t, c.kind, c.clean, demo.NoBug))
		require.NotEmpty(t, want)
		require.Equal(t, want, solutions(read(t, c.kind, c.typed, demo.NoBug)), c.typed)
	}
}

func TestALongSumIsToldInShort(t *testing.T) {
	subject := read(t, "combination", "39 from 2 3", demo.NoBug)
	s := enginetest.Search(subject, engine.Backtracking)
	_, err := s.Solve(t.Context())
	require.NoError(t, err)
	require.Equal(t, "18×2 + 3 makes exactly 39.", subject.Tell(engine.Backtracking, s.State()))
}

func TestBadInputNamesItsFault(t *testing.T) {
	for _, c := range [][3]string{
		{"subsets", " ", "must be 1 to 8"},
		{"subsets", "1 2 3 4 5 6 7 8 9", "there are 9 items"},
		{"subsets", "a b a", "“a” is there twice"},
		{"subsets", "seventeenletterss", "“seventeenletters…” is longer than 16"},
		{"subsets", strings.Repeat("a", 5000), "over 4000 characters"},
		{"permutations", "1 2 3 4 5 6 7", "must be 1 to 6"},
		{"permutations", "a b a", "“a” is there twice"},
		{"combination", "7", "at least one number"},
		{"combination", "7 from 0", "“0” is not a whole number from 1 to 40"},
		{"combination", "41 from 2", "“41”"},
		{"combination", "7 from 2.5", "“2.5”"},
		{"combination", "9 from 1 2 3 4 5 6 7 8 9", "the limit is 8"},
		{"words", "", "no word"},
		{"words", "cat", "no rows"},
		{"words", "c4t\nabc", "“4” is not a letter"},
		{"words", "cat\nabc\nab", "row 2 is 2 long, but row 1 is 3"},
		{"words", "cat\nabcdefghijk", "the limit is 10×10"},
		{"words", "abcdefghijklmnopq\na", "the limit is 16"},
		{"colouring", "", "no map"},
		{"colouring", "AB\nCD", "number of colours"},
		{"colouring", "6\nAB", "from 1 to 5"},
		{"colouring", "3\nabcdefghijklmn\nopqrstuvwxyzäö", "28 regions"},
		{"toggles", "", "must be 1 to 12"},
		{"toggles", "a needs b", "“a needs b” is not"},
		{"toggles", "a requires b or c", "is not"},
		{"toggles", "a and b requires c", "is not"},
		{"toggles", "want not a", "is not"},
		{"toggles", "a requires b; want a", "is not"},
		{"toggles", "a requires", "is not"},
		{"toggles", "want seventeenletterss", "longer than 16"},
		{"combination", "2 3 5 from 8", "only the target"},
		{"combination", "candidates 2 3 8", "“candidates”"},
		{
			"toggles",
			"a requires b\nc requires d\ne requires f\ng requires h\ni requires j\nk requires l\nwant m",
			"13 features",
		},
	} {
		_, err := demo.Read(demo.Kind(c[0]), c[1], demo.NoBug)
		require.ErrorContains(t, err, c[2])
	}
}
