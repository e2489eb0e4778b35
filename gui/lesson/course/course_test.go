package course_test

import (
	"regexp"
	"strings"
	"testing"

	"backtrack/assets"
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
	all := []string{page.Title, page.Text, page.Ask}
	for _, option := range page.Options {
		all = append(all, option.Text, option.Reply)
	}
	for _, d := range page.Demos {
		for _, cue := range d.Cues {
			all = append(all, cue.Say)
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
