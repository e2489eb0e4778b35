// Package playback runs a watched search in a goroutine, at a pace, and posts
// what it does to the UI thread. It pauses, steps, rewinds and seeks.
package playback

import (
	"context"
	"sync"
	"time"

	"backtrack/engine/replay/history"
	"backtrack/engine/search"
)

// A Speed is a number of steps a second.
type Speed float64

// The range of speeds. At FullSpeed and above the search is not paced at all.
const (
	Slowest   Speed = 1
	FullSpeed Speed = 1e8
)

// A Pace says how a search is played.
type Pace struct {
	Speed        Speed
	SkipRejected bool // rejections, removals and arcs take no time and are not shown
}

// A Frame is what the UI shows. It never changes once posted.
type Frame struct {
	search.State
	Record    history.Record
	Playing   bool
	Exploring bool // the run is being explored ahead in the background
	Pace      Pace // as last set, or as FinishIn chose
	Racing    bool // it is running to the end, whatever the pace
	Misses    int  // how many calls to GoTo, Next and Previous have found nothing
	Orders    int  // how many calls to the player this frame reflects
}

// Speed returns the speed at which the search plays.
func (f Frame) Speed() Speed {
	if f.Racing {
		return FullSpeed
	}
	return f.Pace.Speed
}

// A Player owns the goroutine of one search. Its methods return at once; call
// them from one goroutine.
type Player struct {
	wake chan struct{}
	done chan struct{}

	mu        sync.Mutex
	orders    []order
	given     int
	epoch     context.Context // ends when slow orders must give way
	endEpoch  context.CancelFunc
	interrupt context.CancelFunc // ends the current slice of background work
	closed    bool
	unread    *Frame
}

// An order runs on the player's goroutine.
type order struct {
	ctx context.Context
	run func(context.Context, *driver)
}

// Start returns a paused player at step 0. NewSearcher must return equal searchers at
// each call. Post must run a function on the UI thread without waiting for it;
// show is called there with the latest frame, and at most one call is pending.
func Start(newSearcher func() search.Searcher, pace Pace, post func(func()), show func(Frame)) *Player {
	p := &Player{wake: make(chan struct{}, 1), done: make(chan struct{}), interrupt: func() {}}
	p.epoch, p.endEpoch = context.WithCancel(context.Background())
	go func() {
		defer close(p.done)
		p.loop(newDriver(newSearcher, pace), func(frame Frame) { p.publish(frame, post, show) })
	}()
	return p
}

// Close ends the goroutine within one burst of steps. No frame is shown afterwards.
func (p *Player) Close() {
	p.mu.Lock()
	p.closed = true
	p.mu.Unlock()
	p.sendUrgent(func(context.Context, *driver) {})
}

// Done returns a channel that is closed when the goroutine has ended.
func (p *Player) Done() <-chan struct{} { return p.done }

// Settled reports whether a frame reflects every call made so far.
func (p *Player) Settled(frame Frame) bool { return frame.Orders == p.given }

// Play runs at the pace until the next solution, or until exhausted.
func (p *Player) Play() { p.send(func(_ context.Context, d *driver) { d.play(paced) }) }

// RunToEnd is Play at full speed.
func (p *Player) RunToEnd() { p.send(func(_ context.Context, d *driver) { d.play(racing) }) }

// FinishIn plays at the speed that reaches the next answer in about the given
// time, or at full speed if exploring ahead does not find one.
func (p *Player) FinishIn(limit time.Duration) {
	p.send(func(_ context.Context, d *driver) { d.finishIn(limit) })
}

// Pause stops at the current step.
func (p *Player) Pause() { p.sendUrgent(func(_ context.Context, d *driver) { d.mode = paused }) }

// SetPace changes the pace, playing or not.
func (p *Player) SetPace(pace Pace) {
	p.send(func(_ context.Context, d *driver) { d.setPace(pace) })
}

// Step pauses and makes one step.
func (p *Player) Step() { p.send(func(ctx context.Context, d *driver) { d.step(ctx) }) }

// Back pauses and takes back one step.
func (p *Player) Back() { p.send(func(ctx context.Context, d *driver) { d.back(ctx) }) }

// GoTo pauses at a step. A step past what is explored is searched for, past any
// solutions; if that is slow, the player plays there at full speed. If the search
// ends before the step, it pauses at its end and counts a miss. A slow seek gives
// way to the next.
func (p *Player) GoTo(step int64) {
	p.sendUrgent(func(ctx context.Context, d *driver) { d.seek(ctx, step) })
}

// Next pauses at the next explored step that the query picks out, if any.
func (p *Player) Next(query history.Query) {
	p.send(func(ctx context.Context, d *driver) { d.next(ctx, query) })
}

// Previous pauses at the last earlier step that the query picks out, if any.
func (p *Player) Previous(query history.Query) {
	p.send(func(ctx context.Context, d *driver) { d.previous(ctx, query) })
}

// Explore looks further ahead in the background, for a few seconds at most.
func (p *Player) Explore() { p.send(func(_ context.Context, d *driver) { d.explore() }) }

// sendUrgent makes every earlier order that is slow give way to this one.
func (p *Player) sendUrgent(run func(context.Context, *driver)) {
	p.endEpoch()
	p.epoch, p.endEpoch = context.WithCancel(context.Background())
	p.send(run)
}

func (p *Player) send(run func(context.Context, *driver)) {
	p.given++
	p.mu.Lock()
	p.orders = append(p.orders, order{p.epoch, run})
	p.interrupt()
	p.mu.Unlock()
	select {
	case p.wake <- struct{}{}:
	default:
	}
}
