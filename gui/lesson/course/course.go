// Package course reads the lesson from assets, runs each of its demonstrations on
// the engine, and fills the numbers into its text. It knows no widgets.
package course

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"

	"backtrack/gui/lesson/demo"
)

// A Course is the whole lesson, ready to show. It never changes once loaded.
type Course struct {
	Files   []string          // one for each chapter, in order
	Puzzles map[string]Puzzle // by the name that demos use
	OwnCues []Cue             `toml:"own_cues"` // for input that the reader edited
	Phrases Phrases

	Chapters []Chapter `toml:"-"`
	Pages    []*Page   `toml:"-"` // of all chapters, in order
}

// A Puzzle is the text of a board.
type Puzzle struct {
	Kind demo.Kind
	Text string
	Help string // how to write one; the reader may edit a puzzle that has it
}

// A Chapter is some pages and then the questions on them.
type Chapter struct {
	Title, About string
	Recap        string  // is held back until the last question is answered
	Pages        []*Page `toml:"page"`
	Questions    []*Page `toml:"question"`
}

// A Page is a few sentences beside either demos or options.
type Page struct {
	ID          string // what stored progress knows it by, so it never changes
	Title, Text string
	Holds       []string // what the text claims, as conditions that Check tests
	Chapter     int      `toml:"-"`

	Demos    []*Demo `toml:"demo"`
	Switch   string  // the label of a switch between two demos
	Game     bool    // the reader predicts each move
	Starter  bool    // the reader can save the starter program, and run it on the board
	Plain    bool    // each step is told without its phase and counts, which the reader has yet to meet
	Panel    Panel
	Code     string   // for a Diff: the switch takes out lines that start with -, and puts in those with +
	Unfold   []string // for Code: the helpers that are open, the first of them in view
	Counters []string
	Speed    float64 // of Play, in steps a second

	Ask     string
	Options []Option `toml:"option"`
	Recap   string   `toml:"-"` // takes the place of the text while the right answer is open
}

// A Panel is what stands beside a page's board.
type Panel string

// The panels.
const (
	NoPanel Panel = ""
	Tree    Panel = "tree"
	Code    Panel = "code"
	Diff    Panel = "diff"    // the lines that a bug changes
	Compare Panel = "compare" // the work of each demo
	Masks   Panel = "masks"   // of N-Queens, row by row
	Arcs    Panel = "arcs"    // what looking ahead has removed, and has yet to revise
	Matrix  Panel = "matrix"  // of exact cover
	Race    Panel = "race"    // has its own boards, and takes the place of the page's
)

// Watched reports whether the page shows a search that the reader can play.
func (p *Page) Watched() bool { return len(p.Demos) > 0 && !p.Game && p.Panel != Race }

// An Option is an answer to a page's question or, if it asks none, a common question.
type Option struct {
	Text, Reply string
	Right       bool
	See         string // the id of a page that shows it
}

// Load reads and prepares a course, which takes a moment. Inputs holds the
// reader's own puzzles by page id; one that cannot be read is left out.
func Load(files fs.FS, inputs map[string]string) (*Course, error) {
	c := &Course{}
	if err := decode(files, "course.toml", c); err != nil {
		return nil, err
	}
	for i, name := range c.Files {
		var chapter Chapter
		if err := decode(files, name, &chapter); err != nil {
			return nil, err
		}
		for _, question := range chapter.Questions {
			question.Title = c.Phrases.CheckYourself
			question.Text = c.Phrases.FromMemory
			if question == chapter.Questions[len(chapter.Questions)-1] {
				question.Recap = strings.TrimSpace(chapter.Recap)
			}
		}
		chapter.Pages = append(chapter.Pages, chapter.Questions...)
		for _, page := range chapter.Pages {
			page.Chapter = i
		}
		c.Chapters = append(c.Chapters, chapter)
		c.Pages = append(c.Pages, chapter.Pages...)
	}
	adopt := func(p *Page) error { return c.adopt(p, inputs[p.ID]) }
	for _, pass := range []func(*Page) error{c.rehearse, c.fill, adopt} {
		for _, page := range c.Pages {
			if err := pass(page); err != nil {
				return nil, fmt.Errorf("page %s: %w", page.ID, err)
			}
		}
	}
	return c, nil
}

func decode[T Course | Chapter](files fs.FS, name string, into *T) error {
	meta, err := toml.DecodeFS(files, name, into)
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	if unknown := meta.Undecoded(); len(unknown) > 0 {
		return fmt.Errorf("%s: unknown key %s", name, unknown[0])
	}
	return nil
}

// Index returns the place of a page in Pages, or -1.
func (c *Course) Index(id string) int {
	return slices.IndexFunc(c.Pages, func(p *Page) bool { return p.ID == id })
}
