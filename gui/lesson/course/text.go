package course

import (
	"errors"
	"fmt"
	"maps"
	"strings"
	"text/template"

	"backtrack/engine/words"
)

// A scope holds the facts of every demo that has a name.
type scope map[string]Facts

func (c *Course) scope() scope {
	named := scope{}
	for _, page := range c.Pages {
		for _, d := range page.Demos {
			named[d.Name] = d.Facts
		}
	}
	return named
}

// at adds the facts of a cue, which its text calls "here".
func (s scope) at(cue Cue) scope {
	wider := scope{"here": cue.Facts}
	maps.Copy(wider, s)
	return wider
}

// expand fills in the placeholders of texts.
func expand[T scope | Remark](values T, texts ...*string) error {
	for _, text := range texts {
		*text = strings.TrimSpace(*text)
		if !strings.Contains(*text, "{{") {
			continue
		}
		parsed, err := template.New("").Option("missingkey=error").Funcs(template.FuncMap{
			"count": words.Of[Number], "times": times, "power": power, "factorial": factorial,
		}).Parse(*text)
		if err != nil {
			return err
		}
		var filled strings.Builder
		if err := parsed.Execute(&filled, values); err != nil {
			return err
		}
		*text = filled.String()
	}
	return nil
}

func (c *Course) fill(page *Page) error {
	named := c.scope()
	err := expand(named, &page.Text, &page.Ask)
	for i := range page.Options {
		err = errors.Join(err, expand(named, &page.Options[i].Text, &page.Options[i].Reply))
	}
	for _, d := range page.Demos {
		err = errors.Join(err, d.fill(named))
	}
	return err
}

func (d *Demo) fill(named scope) (err error) {
	for i, cue := range d.Cues {
		err = errors.Join(err, expand(named.at(cue), &d.Cues[i].Say, &d.Cues[i].Aside))
	}
	return err
}

// Check returns an error for each claim of the text that the engine does not bear out.
func (c *Course) Check() (err error) {
	named := c.scope()
	test := func(page *Page, s scope, claims []string) {
		for _, claim := range claims {
			outcome := "{{" + claim + "}}"
			if failure := expand(s, &outcome); failure != nil || outcome != "true" {
				err = errors.Join(err, failure, fmt.Errorf("page %s: %s does not hold", page.ID, claim))
			}
		}
	}
	for _, page := range c.Pages {
		test(page, named, page.Holds)
		for _, d := range page.Demos {
			for _, cue := range d.Cues {
				test(page, named.at(cue), cue.Holds)
			}
		}
	}
	return err
}
