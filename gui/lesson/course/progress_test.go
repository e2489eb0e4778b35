package course_test

import (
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
