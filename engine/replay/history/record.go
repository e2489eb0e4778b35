// Package history lets a search of any length be rewound without storing its
// steps. A [Recorder] runs ahead and keeps checkpoints, which it thins as the
// run grows. A [Cursor] reaches any explored step by restoring the nearest
// checkpoint and replaying from it.
package history

import (
	"sort"
	"time"

	"backtrack/engine/search"
)

// A Record is the explored part of a run. It never changes, so any goroutine
// may read it.
type Record struct {
	// Checkpoints are in order, from step 0 to the furthest explored step.
	Checkpoints []*Checkpoint
	// Answers are the steps that found a solution or exhausted the search, but for
	// the later of those that [Recorder.Reach] passed over.
	Answers []*Checkpoint

	heat   search.Tally
	depths []int32 // the depth at every stride-th step
	stride int64
}

// A Checkpoint is a snapshot from which the search can be replayed.
type Checkpoint struct {
	search.Snapshot
	Elapsed time.Duration // the time that the search took to get here

	touched cellSet // the cells changed since the checkpoint before
}

// Frontier returns the furthest explored step.
func (r Record) Frontier() *Checkpoint { return r.Checkpoints[len(r.Checkpoints)-1] }

// Exhausted reports whether the whole tree has been explored.
func (r Record) Exhausted() bool { return r.Frontier().Last.Kind == search.Exhausted }

// AnswerAt returns the answer that a step gave, or nil if none is kept.
func (r Record) AnswerAt(step int64) *Checkpoint {
	if answer := r.answerFrom(step); answer != nil && answer.Steps == step {
		return answer
	}
	return nil
}

// NextAnswer returns the first answer after a state, or nil if that is not kept.
func (r Record) NextAnswer(state *search.State) *Checkpoint {
	answer := r.answerFrom(state.Steps + 1)
	if answer == nil || answersBy(&answer.State) != answersBy(state)+1 {
		return nil
	}
	return answer
}

// AnswersAfter reports whether an answer after a state has been explored.
func (r Record) AnswersAfter(state *search.State) bool {
	return answersBy(&r.Frontier().State) > answersBy(state)
}

func (r Record) answerFrom(step int64) *Checkpoint {
	i := sort.Search(len(r.Answers), func(i int) bool { return r.Answers[i].Steps >= step })
	if i == len(r.Answers) {
		return nil
	}
	return r.Answers[i]
}

// answersBy returns how many answers a search has given by a state.
func answersBy(state *search.State) int64 {
	if state.Last.Kind == search.Exhausted {
		return state.Solutions + 1
	}
	return state.Solutions
}

// Heat returns how often each cell was written. Cells past its end never were.
// Do not change it.
func (r Record) Heat() []int64 { return r.heat }

// A Span is the least and the greatest depth seen over some steps.
type Span struct{ Low, High int }

// Depths divides the explored steps into equal columns and returns the depths
// seen in each. A long run is sampled, so a brief extreme may be missing. For a
// search that repairs conflicts they are its conflicts: see [search.State.Level].
func (r Record) Depths(columns int) []Span {
	spans := make([]Span, columns)
	end := r.Frontier()
	samples := float64(end.Steps) / float64(r.stride)
	at := func(column int) int { return min(int(samples*float64(column)/float64(columns)+0.5), len(r.depths)-1) }
	for column := range spans {
		first := at(column)
		span := Span{int(r.depths[first]), int(r.depths[first])}
		for _, depth := range r.depths[first:max(first, at(column+1))] {
			span = Span{min(span.Low, int(depth)), max(span.High, int(depth))}
		}
		spans[column] = span
	}
	if columns > 0 {
		spans[columns-1].High = max(spans[columns-1].High, end.Level())
	}
	return spans
}

// A cellSet has a bit for each cell.
type cellSet []uint64

func (s cellSet) add(cell int) { s[cell/64] |= 1 << (cell % 64) }

func (s cellSet) has(cell int) bool { return cell/64 < len(s) && s[cell/64]>>(cell%64)&1 != 0 }

func (s cellSet) union(t cellSet) cellSet {
	both := make(cellSet, max(len(s), len(t)))
	copy(both, s)
	for i, word := range t {
		both[i] |= word
	}
	return both
}
