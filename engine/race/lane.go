package race

import (
	"math"
	"time"

	"backtrack/engine"
	"backtrack/engine/search"
)

const (
	// burst is how many steps pass between two looks at the clock.
	burst = 256
	// turn is how long one lane runs before the next does.
	turn = 2 * time.Millisecond
	// A search quicker than retimeUnder is timed again, retimings times, and its
	// best time counts: one cold run of microseconds says little.
	retimeUnder = 20 * time.Millisecond
	retimings   = 3
)

// A Lane is how far one strategy has got.
type Lane struct {
	Strategy engine.Strategy
	search.State
	Elapsed time.Duration // time spent searching, without the other lanes' turns
	// Finished says that it found a solution or showed that there is none. Until
	// then its figures are lower bounds, not results.
	Finished bool
}

// A runner is the search behind a lane.
type runner struct {
	rules   func() search.Rules
	search  *search.Search
	elapsed time.Duration
}

func newRunner(rules func() search.Rules) *runner {
	return &runner{rules: rules, search: search.New(rules())}
}

func (r *runner) finished() bool { return r.search.Peek().Last.Kind.Ends() }

// ready reports whether the runner can move without passing a step.
func (r *runner) ready(lastStep int64) bool { return !r.finished() && r.search.Peek().Steps < lastStep }

// takeTurn searches for one turn, but not past a step.
func (r *runner) takeTurn(lastStep int64) {
	for start := time.Now(); ; {
		r.search.Run(min(burst, lastStep-r.search.Peek().Steps))
		if spent := time.Since(start); spent >= turn || !r.ready(lastStep) {
			r.elapsed += spent
			return
		}
	}
}

// retime runs a quick search again from the start, and keeps its best time.
func (r *runner) retime() {
	for i := 0; i < retimings && r.elapsed < retimeUnder; i++ {
		again := newRunner(r.rules)
		for !again.finished() {
			again.takeTurn(math.MaxInt64)
		}
		r.elapsed = min(r.elapsed, again.elapsed)
	}
}
