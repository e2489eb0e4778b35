package course_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"backtrack/gui/lesson/course"
)

func TestProgressCountsOnlyThisCoursesPages(t *testing.T) {
	c := load(t, nil)
	progress := course.Progress{Done: []string{"a-page-of-another-release"}}
	before := progress.Clone()
	progress.MarkDone(c.Pages[1].ID)
	progress.MarkDone(c.Pages[1].ID)
	require.Equal(t, []string{"a-page-of-another-release", c.Pages[1].ID}, progress.Done)
	require.Equal(t, 1, progress.CountDone(c))
	require.Zero(t, before.CountDone(c))
}

func TestProgressOfTheFirstReleaseStillNamesItsPages(t *testing.T) {
	const released = `
		maze rule wall phases nine q-trigger q-absent q-csp predict predict-deep q-resume q-blame
		tree brute-force worst-case worst-queens complete q-safe q-memory code bug-undo bug-late
		bug-never bug-shared q-undo q-shared bitmask mrv propagation race q-mrv q-bitmask queens
		queens-bits killer q-change q-cage subsets combination words colouring toggles write
		q-bound q-suits common-questions`
	c := load(t, nil)
	var places []int
	for id := range strings.FieldsSeq(released) {
		require.NotEqual(t, -1, c.Index(id), id)
		places = append(places, c.Index(id))
	}
	require.IsIncreasing(t, places)
}
