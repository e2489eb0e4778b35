package export

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"strconv"
	"strings"

	"backtrack/engine/picture"
	"backtrack/engine/picture/pdf"
	"backtrack/engine/replay/history"
	"backtrack/engine/search"
	"backtrack/engine/words"
)

// MaxPages is the most steps in a [Range].
const MaxPages = 500

// A Range is some consecutive steps, with both ends. Step 0 is the puzzle before the search.
type Range struct{ First, Last int64 }

// String returns the range as UnmarshalText reads it.
func (r Range) String() string { return fmt.Sprintf("%d-%d", r.First, r.Last) }

// UnmarshalText reads "10-30", or "10" for one step.
func (r *Range) UnmarshalText(text []byte) error {
	from, to, both := strings.Cut(strings.ReplaceAll(string(text), "–", "-"), "-")
	if !both {
		to = from
	}
	first, firstErr := strconv.ParseUint(strings.TrimSpace(from), 10, 62)
	last, lastErr := strconv.ParseUint(strings.TrimSpace(to), 10, 62)
	if firstErr != nil || lastErr != nil {
		return fmt.Errorf("%q is not a range of steps, such as 10-30", text)
	}
	*r = Range{int64(first), int64(last)}
	return r.check()
}

func (r Range) check() error {
	switch {
	case r.First < 0 || r.Last < r.First:
		return fmt.Errorf("the steps %s run backwards", r)
	case r.Last-r.First >= MaxPages:
		return fmt.Errorf("a file holds at most %d steps, one to a page", MaxPages)
	}
	return nil
}

// Pages writes a PDF with a slide for each step of a range, and returns the last. The
// range may go past an answer, and is cut where the search has nothing left to try.
func (s Solve) Pages(ctx context.Context, w io.Writer, steps Range, palette *picture.Palette) (search.State, error) {
	if err := cmp.Or(steps.check(), s.Beside.Check(s)); err != nil {
		return search.State{}, err
	}
	record, err := s.reach(ctx, steps)
	if err != nil {
		return search.State{}, err
	}
	states, err := s.statesIn(ctx, record, steps)
	if err != nil {
		return search.State{}, err
	}
	last := states[len(states)-1]
	beside, err := s.panel(ctx, record, last)
	if err != nil {
		return search.State{}, err
	}
	file := pdf.New(s.Title)
	for i, state := range states {
		p := s.pictureAt(state)
		p.Note = "Step " + words.Count(state.Steps)
		if state.Last.Kind.Ends() {
			p.Note = Outcome(state)
		}
		file.Add(s.slide(p, printScale, palette, beside, p.drawTotals).Finish())
		if err := ctx.Err(); err != nil {
			return search.State{}, err
		}
		s.Progress.report(float64(i+1) / float64(len(states)))
	}
	return last, file.Write(w)
}

// reach returns a record that has the steps of a range, or as many as there are.
func (s Solve) reach(ctx context.Context, steps Range) (history.Record, error) {
	if len(s.Explored.Checkpoints) > 0 && s.Explored.Frontier().Steps >= steps.Last {
		return s.Explored, nil
	}
	searcher, err := s.start()
	if err != nil {
		return history.Record{}, err
	}
	soon, cancel := withPatience(ctx, s.Patience)
	defer cancel()
	recorder := history.NewRecorder(searcher)
	recorder.Reach(soon, history.At(steps.Last))
	record := recorder.Record()
	switch reached := record.Frontier().Steps; {
	case ctx.Err() != nil:
		return record, ctx.Err()
	case reached < steps.Last && soon.Err() != nil:
		return record, fmt.Errorf("the search reached only step %s in %s",
			words.Count(reached), words.Time(s.patience()))
	case reached < steps.First:
		return record, fmt.Errorf("the search has only %s", words.Of(reached, "step"))
	}
	return record, nil
}

func (s Solve) statesIn(ctx context.Context, record history.Record, steps Range) ([]search.State, error) {
	searcher, err := s.start()
	if err != nil {
		return nil, err
	}
	var states []search.State
	cursor := history.NewCursor(searcher)
	for step := steps.First; step <= min(steps.Last, record.Frontier().Steps); step++ {
		cursor.Seek(ctx, record, history.At(step))
		states = append(states, cursor.State())
	}
	return states, ctx.Err()
}
