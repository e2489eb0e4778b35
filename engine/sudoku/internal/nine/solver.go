package nine

import (
	"context"
	"math/bits"
	"slices"
	"sync"

	"backtrack/engine"
)

// A Task is a puzzle and what to find out about it. What it points to belongs
// to the solver until [Solver.Finish] returns.
type Task struct {
	Givens  *[Cells]uint8  // 0 is empty; with a value above 9 there is no solution
	Allowed *[Cells]uint32 // if not nil, the digits that each cell may hold
	Limit   int64          // the number of solutions that ends the search; at least 1

	// The results, each of which may be nil.
	First   *[Cells]uint8   // the first solution, if there is one
	Count   *int64          // the solutions found, up to Limit
	Verdict *engine.Verdict // the same, up to 2

	// Yield, if not nil, is called with each solution in turn in First, until it
	// returns false.
	Yield func() bool
}

// A job is a task in progress.
type job struct {
	Task
	found    int64
	deadEnds int
	slot     laneSet // its bit in Solver.idleJobs
	lanes    laneSet // the lanes that work on it
	late     laneSet // those whose work comes after the solution in First
}

// A lane explores one subtree of a job, depth first.
type lane struct {
	job    *job
	stack  []position // the branches not yet taken
	bottom int        // those below it were given to other lanes
	later  laneSet    // the lanes of the job whose work comes after this one's
}

// A Solver works on several tasks at once, on the goroutine that calls it.
type Solver struct {
	board    *board
	width    int
	idle     laneSet
	idleJobs laneSet
	arriving laneSet // lanes whose givens are still in their grids
	sweeps   uint
	lanes    [maxLanes]lane
	jobs     [maxLanes]job
	tables   tables
	guesser  guesser
}

// pool keeps the tables and stacks of solvers that are not in use.
var pool sync.Pool

// Get returns a solver with no tasks.
func Get() *Solver {
	if s, ok := pool.Get().(*Solver); ok {
		return s
	}
	return newSolver(width())
}

// Run completes one task. If the context ends first, it returns that error, and
// the task's Count is the number found so far.
func Run(ctx context.Context, task *Task) error {
	s := Get()
	defer s.Release()
	if err := s.Add(ctx, task); err != nil {
		return err
	}
	return s.Finish(ctx)
}

func newSolver(width int) *Solver {
	s := &Solver{board: new(board), width: width}
	s.idle, s.idleJobs = s.every(), s.every()
	s.tables.fill()
	s.guesser.fill()
	return s
}

// Release abandons any unfinished tasks. The solver must not be used after it.
func (s *Solver) Release() {
	s.retire(s.every() &^ s.idle)
	s.arriving = 0
	pool.Put(s)
}

func (s *Solver) every() laneSet { return laneSet(1<<s.width - 1) }

func (lanes laneSet) first() int { return bits.TrailingZeros16(uint16(lanes)) & (maxLanes - 1) }

// Add starts a task, first working on earlier ones until there is room for it.
// Its error is that of the context.
func (s *Solver) Add(ctx context.Context, task *Task) error {
	for s.idle == 0 {
		if err := s.step(ctx); err != nil {
			return err
		}
	}
	i, j := s.idle.first(), s.idleJobs.first()
	s.idle &^= 1 << i
	s.idleJobs &^= 1 << j
	job := &s.jobs[j]
	// Copying the task whole would wait for the caller's stores to its fields.
	job.Limit, job.First, job.Count, job.Verdict, job.Yield = task.Limit, task.First, task.Count, task.Verdict, task.Yield
	job.found, job.deadEnds, job.slot, job.lanes, job.late = 0, 0, 1<<j, 1<<i, 0
	s.lanes[i].job, s.lanes[i].later = job, 0
	copyGrid(s.board.grid(i), task.Givens)
	if task.Allowed == nil {
		s.arriving |= 1 << i
		return nil
	}
	s.spreadEach(1 << i)
	for cell, digits := range task.Allowed {
		s.board.cells[cell][i] &= uint16(digits)
	}
	return nil
}

// Finish completes every task. Its error is that of the context.
func (s *Solver) Finish(ctx context.Context) error {
	for s.idle != s.every() {
		s.share()
		if err := s.step(ctx); err != nil {
			return err
		}
	}
	return nil
}

// pollEvery is the number of sweeps between two looks at the context.
const pollEvery = 256

// step sweeps once, and moves on each lane that can go no further.
func (s *Solver) step(ctx context.Context) error {
	s.spread(s.arriving)
	s.arriving = 0
	result := s.sweep()
	solved := result.solved &^ result.dead &^ s.idle
	s.gather(solved)
	for lanes := solved; lanes != 0; lanes &= (lanes - 1) &^ s.idle {
		s.solved(lanes.first())
	}
	for lanes := result.dead &^ s.idle; lanes != 0; lanes &= lanes - 1 {
		s.lanes[lanes.first()].job.deadEnds++
		s.backtrack(lanes.first())
	}
	for lanes := result.stuck &^ (result.dead | result.solved | s.idle); lanes != 0; lanes &= lanes - 1 {
		lane := &s.lanes[lanes.first()]
		depth := len(lane.stack)
		lane.stack = slices.Grow(lane.stack, 1)[:depth+1]
		s.guesser.guess(s.board.lane(lanes.first()), &lane.stack[depth])
	}
	if s.sweeps++; s.sweeps%pollEvery == 0 {
		return ctx.Err()
	}
	return nil
}

// solved records the solution in a lane.
func (s *Solver) solved(i int) {
	lane := &s.lanes[i]
	job := lane.job
	job.found++
	if job.First == nil {
		job.late = job.lanes
	} else if job.late&(1<<i) == 0 || job.Yield != nil {
		copyGrid(job.First, s.board.grid(i))
		job.late |= lane.later | 1<<i
	}
	if job.Yield != nil && !job.Yield() || job.found >= job.Limit {
		// The other lanes go on, as they may find a solution that comes earlier.
		s.retire(job.lanes & job.late)
	} else {
		s.backtrack(i)
	}
}

// backtrack moves a lane to the last branch that it did not take.
func (s *Solver) backtrack(i int) {
	lane := &s.lanes[i]
	if top := len(lane.stack) - 1; top >= lane.bottom {
		s.board.load(i, &lane.stack[top])
		lane.stack = lane.stack[:top]
	} else {
		s.retire(1 << i)
	}
}

// retire makes lanes idle, and reports on each job that is left with none.
func (s *Solver) retire(lanes laneSet) {
	s.idle |= lanes
	for ; lanes != 0; lanes &= lanes - 1 {
		lane := &s.lanes[lanes.first()]
		lane.stack, lane.bottom = lane.stack[:0], 0
		job := lane.job
		if job.lanes &^= lanes & -lanes; job.lanes != 0 {
			continue
		}
		found := min(job.found, job.Limit)
		if job.Count != nil {
			*job.Count = found
		}
		if job.Verdict != nil {
			*job.Verdict = engine.Verdict(min(found, 2))
		}
		s.idleJobs |= job.slot
	}
}

// share gives idle lanes the oldest untaken branches of busy ones.
//
// A job gets more lanes as it meets dead ends. Without those it is likely to
// have solutions everywhere, and guesses in other lanes would be wasted.
func (s *Solver) share() {
	for busy := s.every() &^ s.idle; busy != 0 && s.idle != 0; busy &= busy - 1 {
		from, to := busy.first(), s.idle.first()
		giver, taker := &s.lanes[from], &s.lanes[to]
		job := giver.job
		if giver.bottom == len(giver.stack) || job.Yield != nil ||
			bits.OnesCount16(uint16(job.lanes)) > 1+2*job.deadEnds+int(job.found/2) {
			continue
		}
		s.board.load(to, &giver.stack[giver.bottom])
		giver.bottom++
		// The taker's work comes right after the giver's.
		follow := func(lanes laneSet) laneSet { return lanes&^(1<<to) | lanes>>from&1<<to }
		for others := job.lanes; others != 0; others &= others - 1 {
			other := &s.lanes[others.first()]
			other.later = follow(other.later)
		}
		taker.job, taker.later = job, giver.later
		giver.later |= 1 << to
		job.late = follow(job.late)
		job.lanes |= 1 << to
		s.idle &^= 1 << to
	}
}
