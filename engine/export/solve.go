package export

import (
	"cmp"
	"context"
	"time"

	"backtrack/engine"
	"backtrack/engine/board"
	"backtrack/engine/replay/history"
	"backtrack/engine/replay/listing"
	"backtrack/engine/search"
)

// DefaultPatience is how long a search that finds no answer is left to run.
const DefaultPatience = 15 * time.Second

// A Progress is told the share of the work that is done, from 0 to 1. It may be nil.
type Progress func(done float64)

func (p Progress) report(done float64) {
	if p != nil {
		p(min(done, 1))
	}
}

// Part returns the progress of a stage that takes the work from one share to another.
func (p Progress) Part(from, to float64) Progress {
	return func(done float64) { p.report(from + done*(to-from)) }
}

// A Solve is a watched search from its start to its first answer, to be exported.
type Solve struct {
	Title    string
	Subject  board.Subject
	Strategy engine.Strategy
	Raced    []engine.Strategy // the strategies of a race, or nil for the usual ones
	// The search is cut short after Limit steps, unless that is 0, or after
	// Patience, which is DefaultPatience if 0.
	Limit    int64
	Patience time.Duration
	// Explored, if it already holds an answer, spares searching again.
	Explored history.Record
	Progress Progress
	// Beside is what an animation and pages show next to the board, and Language is that of its code.
	Beside   Beside
	Language listing.Language
}

func (s Solve) patience() time.Duration { return cmp.Or(s.Patience, DefaultPatience) }

func (s Solve) start() (search.Searcher, error) { return s.Subject.Strategies().Start(s.Strategy) }

// explore returns a record of the search, and the step at which it ends.
func (s Solve) explore(ctx context.Context, progress Progress) (history.Record, *history.Checkpoint, error) {
	if len(s.Explored.Answers) > 0 && s.Limit == 0 {
		return s.Explored, s.Explored.Answers[0], nil
	}
	const slice = 100 * time.Millisecond
	searcher, err := s.start()
	if err != nil {
		return history.Record{}, &history.Checkpoint{}, err
	}
	recorder := history.NewRecorder(searcher)
	to := history.End()
	if s.Limit > 0 {
		to = history.At(s.Limit)
	}
	for spent := time.Duration(0); ; {
		soon, cancel := context.WithTimeout(ctx, min(slice, s.patience()-spent))
		recorder.Extend(soon, to)
		cancel()
		record := recorder.Record()
		end := record.Frontier()
		spent = end.Elapsed
		if end.Last.Kind.Ends() || end.Steps == s.Limit || spent >= s.patience() || ctx.Err() != nil {
			return record, end, ctx.Err()
		}
		progress.report(spent.Seconds() / s.patience().Seconds())
	}
}

// End returns the picture of the search's last step, with its time and counters.
func (s Solve) End(ctx context.Context) (Picture, error) {
	_, end, err := s.explore(ctx, s.Progress)
	p := s.pictureAt(end.State)
	p.Note, p.Elapsed = Outcome(end.State), end.Elapsed
	return p, err
}

func (s Solve) pictureAt(state search.State) Picture {
	view := board.View{Strategy: s.Strategy, State: state}
	return Picture{Title: s.Title, Subject: s.Subject, View: view, Counters: true}
}
