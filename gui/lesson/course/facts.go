package course

import (
	"errors"
	"fmt"
	"math"
	"strings"

	"backtrack/engine"
	"backtrack/engine/board"
	"backtrack/engine/search"
	"backtrack/engine/words"
)

// A Number is written with its thousands grouped.
type Number int64

func (n Number) String() string { return words.Count(n) }

// Facts are what the text may say of a search at one of its steps.
type Facts struct {
	Steps, Placements, Backtracks, Checks, Rejections, Solutions, Depth Number

	Givens, Empty Number // cells, at the start
	DeadEnds      Number
	Removals      Number // by looking ahead
	Conflicts     Number // that stand, in a local search
	GaveUp        bool
	Deepest       Number // the longest path so far
	Retreat       Number // the most backtracks so far with no placement between them
	Solved        bool   // this step found a solution
	Cell, Value   string // of this step
}

// A tally is a search that keeps the facts which its counters do not.
type tally struct {
	subject                             board.Subject
	search                              search.Searcher
	deadEnds, deepest, retreat, erasing Number
}

func newTally(subject board.Subject, searcher search.Searcher) *tally {
	return &tally{subject: subject, search: searcher}
}

func (t *tally) step() search.Kind {
	kind := search.Next(t.search).Kind
	switch {
	case kind.Stuck():
		t.deadEnds++
	case kind.Writes():
		t.deepest = max(t.deepest, Number(t.search.Peek().Depth()))
		t.erasing = 0
	case kind == search.Erase:
		t.erasing++
		t.retreat = max(t.retreat, t.erasing)
	}
	return kind
}

func (t *tally) facts() Facts {
	s, extent := t.search.Peek(), t.subject.Extent()
	f := Facts{
		Steps: Number(s.Steps), Placements: Number(s.Placements),
		Backtracks: Number(s.Backtracks), Checks: Number(s.Checks),
		Rejections: Number(s.Rejections), Solutions: Number(s.Solutions), Depth: Number(s.Depth()),
		Givens: Number(extent.Givens), Empty: Number(extent.Cells - extent.Givens),
		DeadEnds: t.deadEnds, Deepest: t.deepest, Retreat: t.retreat, Solved: s.Last.Kind == search.Solved,
		Removals: Number(s.Removals), Conflicts: Number(s.Conflicts), GaveUp: errors.Is(s.Err, search.ErrGaveUp),
	}
	if s.Last.Kind.HasCell() {
		f.Cell = spell(t.subject.CellName(s.Last.Cell))
	}
	if s.Last.Value != search.NoValue {
		f.Value = t.subject.ValueName(s.Last.Value)
	}
	return f
}

// spell writes a name such as r4c2 in words, as the narration does.
func spell(name string) string {
	if at := new(engine.Square); at.UnmarshalText([]byte(name)) == nil {
		return words.Place(*at)
	}
	return name
}

// times returns how many times greater a is than b, to the nearest tenth if that matters.
func times(a, b Number) string {
	ratio := float64(a) / float64(b)
	if ratio < 10 {
		return strings.TrimSuffix(fmt.Sprintf("%.1f", ratio), ".0")
	}
	return Number(math.Round(ratio)).String()
}

func power(base, exponent Number) string { return huge(math.Pow(float64(base), float64(exponent))) }

func factorial(n Number) string { return huge(math.Gamma(float64(n) + 1)) }

// huge writes a whole number in full, or roughly if it has too many digits to read.
func huge(n float64) string {
	if n < 1e12 {
		return Number(math.Round(n)).String()
	}
	exponent := math.Floor(math.Log10(n))
	return fmt.Sprintf("about %.1f×10^%.0f^", n/math.Pow(10, exponent), exponent)
}
