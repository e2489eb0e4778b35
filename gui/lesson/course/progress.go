package course

import (
	"maps"
	"slices"
)

// Progress is what the lesson remembers between starts. It names pages by their
// ids, and ids that the course does not have are kept as they are.
type Progress struct {
	Page   string            `json:"page,omitempty"`   // the page on show
	Done   []string          `json:"done,omitempty"`   // pages read and questions answered
	Inputs map[string]string `json:"inputs,omitempty"` // the reader's own puzzles, by page

	Starter string `json:"starter,omitempty"` // where the reader saved the starter program
}

// Clone returns a copy that shares no memory with the progress.
func (p *Progress) Clone() Progress {
	return Progress{Page: p.Page, Done: slices.Clone(p.Done), Inputs: maps.Clone(p.Inputs), Starter: p.Starter}
}

// IsDone reports whether a page has been read, or its question answered.
func (p *Progress) IsDone(id string) bool { return slices.Contains(p.Done, id) }

// MarkDone records that a page has been read, or its question answered.
func (p *Progress) MarkDone(id string) {
	if !p.IsDone(id) {
		p.Done = append(p.Done, id)
	}
}

// CountDone returns how many of a course's pages are done.
func (p *Progress) CountDone(c *Course) int {
	done := 0
	for _, page := range c.Pages {
		if p.IsDone(page.ID) {
			done++
		}
	}
	return done
}
