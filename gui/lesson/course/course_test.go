package course_test

import (
	"io/fs"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"backtrack/assets"
	"backtrack/engine/enginetest"
	"backtrack/engine/search"
	"backtrack/gui/lesson/course"
)

func load(t *testing.T, inputs map[string]string) *course.Course {
	t.Helper()
	c, err := course.Load(assets.Lesson(), inputs)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func texts(page *course.Page) []string {
	all := []string{page.Title, page.Text, page.Ask, page.Recap}
	for _, option := range page.Options {
		all = append(all, option.Text, option.Reply)
	}
	for _, d := range page.Demos {
		for _, cue := range d.Cues {
			all = append(all, cue.Text(false))
		}
	}
	return all
}

func TestEveryClaimHolds(t *testing.T) {
	if err := load(t, nil).Check(); err != nil {
		t.Error(err)
	}
}

func TestEveryPlaceholderIsFilled(t *testing.T) {
	leftover := regexp.MustCompile(`[{}]|<no value>|%!|NaN|Inf|  | [.,]( |$)`)
	for _, page := range load(t, nil).Pages {
		for _, text := range texts(page) {
			if leftover.MatchString(text) {
				t.Errorf("page %s: something is left unfilled in %q", page.ID, text)
			}
			for _, mark := range []string{"*", "`", "^"} {
				if strings.Count(text, mark)%2 != 0 {
					t.Errorf("page %s: a %s is not closed in %q", page.ID, mark, text)
				}
			}
		}
	}
}

func TestAFalseClaimIsCaught(t *testing.T) {
	c := load(t, nil)
	c.Pages[0].Holds = []string{"lt .brute.Placements .pruned.Placements"}
	require.ErrorContains(t, c.Check(), "does not hold")
}

func TestNoMeasuredNumberIsTypedIn(t *testing.T) {
	placeholder := regexp.MustCompile(`{{.*?}}`)
	number := regexp.MustCompile(`\d\d`)
	for _, name := range load(t, nil).Files {
		text, err := fs.ReadFile(assets.Lesson(), name)
		require.NoError(t, err)
		for line := range strings.Lines(string(text)) {
			if !strings.HasPrefix(line, "speed") {
				require.NotRegexp(t, number, placeholder.ReplaceAllString(line, ""), name)
			}
		}
	}
}

func TestTheCourseHangsTogether(t *testing.T) {
	c, names := load(t, nil), map[string]bool{}
	for i, page := range c.Pages {
		require.Equal(t, i, c.Index(page.ID), "the id %q is used twice", page.ID)
		require.NotEqual(t, len(page.Demos) > 0, len(page.Options) > 0, page.ID)
		right := 0
		for _, option := range page.Options {
			require.NotEmpty(t, option.Reply, page.ID)
			require.True(t, option.See == "" || c.Index(option.See) >= 0, option.See)
			if option.Right {
				right++
			}
		}
		require.Equal(t, min(len(page.Ask), 1), right, page.ID)
		for _, d := range page.Demos {
			require.False(t, names[d.Name], "the name %q is used twice", d.Name)
			names[d.Name] = d.Name != ""
			require.Empty(t, d.Cues[0].To, page.ID)
		}
	}
	for _, chapter := range c.Chapters[:len(c.Chapters)-1] {
		require.NotEmpty(t, chapter.Questions, chapter.Title)
	}
}

func TestTheTextCarriesKnownFigures(t *testing.T) {
	c := load(t, nil)
	queens := strings.Join(texts(c.Pages[c.Index("worst-queens")]), " ")
	figures := []string{"16,777,216", "40,320 arrangements", "*113* placements", "92 solutions", "*2,056* placements"}
	for _, figure := range figures {
		require.Contains(t, queens, figure)
	}
	require.Contains(t, c.Pages[c.Index("worst-case")].Text, "9^52^, or about 4.2×10^49^")
}

func TestTheEditsThatTheTextSuggestsHaveNoSolution(t *testing.T) {
	puzzles := load(t, nil).Puzzles
	c := load(t, map[string]string{
		"colouring": strings.Replace(puzzles["map"].Text, "3", "2", 1),
		"toggles":   puzzles["toggles"].Text + "want offline",
	})
	for _, id := range []string{"colouring", "toggles"} {
		require.Contains(t, c.Pages[c.Index(id)].Demos[0].Cues[1].Say, "no solution")
	}
}

func TestAPresentationNamesNoHiddenControl(t *testing.T) {
	for _, page := range load(t, nil).Pages {
		for _, d := range page.Demos {
			for _, cue := range d.Cues {
				require.NotRegexp(t, "Show me|plot|slider|arrow", page.Text+cue.Text(true), page.ID)
			}
		}
	}
}

func TestOwnInputIsShownToItsLastSolution(t *testing.T) {
	c := load(t, map[string]string{"subsets": "ham, egg, kale, corn", "combination": "40 from 1 2 3 4 5 6 7 8"})
	require.Contains(t, c.Pages[c.Index("subsets")].Demos[0].Cues[2].Say, "16 solutions")
	tooMany := c.Pages[c.Index("combination")].Demos[0]
	require.Len(t, tooMany.Cues, 2)
	require.Len(t, tooMany.Stops, 2)
}

func TestStoredInputThatCannotBeUsedIsLeftOut(t *testing.T) {
	c := load(t, map[string]string{"subsets": "a a", "maze": "#", "q-csp": "x", "gone": "x"})
	require.Equal(t, c.Puzzles["subsets"], c.Pages[c.Index("subsets")].Demos[0].Input)
	require.Equal(t, c.Puzzles["maze"], c.Pages[c.Index("maze")].Demos[0].Input)
}

func TestAnInputWithAnEndlessSearchStillLoads(t *testing.T) {
	c := load(t, map[string]string{"words": "AAAAAAAAAAAAAAAB\n" + strings.Repeat("AAAAAAAAAA\n", 10)})
	require.Len(t, c.Pages[c.Index("words")].Demos[0].Cues, 1)
}

func TestOnlyTheEnginesMoveIsJudgedRight(t *testing.T) {
	c := load(t, nil)
	for _, page := range c.Pages {
		if !page.Game {
			continue
		}
		d := page.Demos[0]
		s := enginetest.Search(d.Subject, d.Strategy())
		for _, step := range d.Stops[:len(d.Stops)-1] {
			require.Equal(t, step, s.Peek().Steps)
			move := s.Step()
			for move.Kind != search.Place && move.Kind != search.Erase {
				move = s.Step()
			}
			for cell := course.NoCell; cell < d.Subject.Extent().Cells; cell++ {
				for value := range 5 {
					ruling := c.Judge(d, step, course.Guess{Cell: cell, Value: value})
					want := move == search.Step{Kind: search.Place, Cell: cell, Value: value} ||
						move.Kind == search.Erase && value == search.NoValue
					require.Equal(t, want, ruling.Right, "step %d, cell %d, value %d", step, cell, value)
					require.NotRegexp(t, "[{}]|template|^$", ruling.Say)
				}
			}
		}
	}
}

func BenchmarkLoad(b *testing.B) {
	for b.Loop() {
		_, err := course.Load(assets.Lesson(), nil)
		require.NoError(b, err)
	}
}
