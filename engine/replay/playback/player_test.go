package playback_test

import (
	"fmt"
	"runtime"
	"testing"
	"time"

	"backtrack/engine"
	"backtrack/engine/enginetest"
	"backtrack/engine/queens"
	"backtrack/engine/replay/history"
	"backtrack/engine/replay/playback"
	"backtrack/engine/search"
)

// A viewer stands in for the UI thread. Its queue holds one call, which is all
// that a player may have pending.
type viewer struct {
	*playback.Player
	queue chan func()
	frame playback.Frame
}

func watch(n int, strategy engine.Strategy, pace playback.Pace) *viewer {
	v := &viewer{queue: make(chan func(), 1)}
	post := func(call func()) {
		select {
		case v.queue <- call:
		default:
			panic("two calls are pending")
		}
	}
	rules := func() search.Searcher { return enginetest.Search(queens.Puzzle{N: n}, strategy) }
	v.Player = playback.Start(rules, pace, post, func(frame playback.Frame) { v.frame = frame })
	return v
}

// until shows frames until one reflects every order and meets the condition.
func (v *viewer) until(condition func(playback.Frame) bool) playback.Frame {
	timeout := time.After(enginetest.Patience)
	for !v.Settled(v.frame) || !condition(v.frame) {
		select {
		case call := <-v.queue:
			call()
		case <-timeout: // the example has no test to fail
			panic(fmt.Sprintf("waited in vain, at step %d", v.frame.Steps))
		}
	}
	return v.frame
}

func (v *viewer) paused() playback.Frame {
	return v.until(func(f playback.Frame) bool { return !f.Playing })
}

func Example() {
	v := watch(8, engine.Backtracking, playback.Pace{Speed: 4})
	defer v.Close()
	v.RunToEnd()
	frame := v.paused()
	fmt.Println(frame.Last.Kind, "after", frame.Placements, "placements")
	// Output: solved after 113 placements
}

func TestTwentyForwardAndTwoBackIsStepEighteen(t *testing.T) {
	v := watch(8, engine.Backtracking, playback.Pace{Speed: 1})
	defer v.Close()
	v.Back()
	if frame := v.paused(); frame.Steps != 0 {
		t.Fatalf("Back at the start went to step %d", frame.Steps)
	}
	want := enginetest.Search(queens.Puzzle{N: 8}, engine.Backtracking)
	for i := range 20 {
		v.Step()
		if i < 18 {
			want.Step()
		}
	}
	v.Back()
	v.Back()
	if got := v.paused().State; fmt.Sprint(got) != fmt.Sprint(want.State()) {
		t.Errorf("got %+v, want %+v", got, want.State())
	}
}

func TestWalksThroughAllSolutions(t *testing.T) {
	v := watch(8, engine.Bitmask, playback.Pace{Speed: playback.FullSpeed})
	defer v.Close()
	for want := int64(1); want <= 92; want++ {
		v.Play()
		if frame := v.paused(); frame.Last.Kind != search.Solved || frame.Solutions != want {
			t.Fatalf("stopped at %+v, want solution %d", frame.State, want)
		}
	}
	for range 2 {
		v.Play()
		if frame := v.paused(); frame.Last.Kind != search.Exhausted || frame.Solutions != 92 {
			t.Fatalf("stopped at %+v", frame.State)
		}
	}
}

func TestSkippingNeverShowsARejection(t *testing.T) {
	v := watch(6, engine.Backtracking, playback.Pace{Speed: 2000, SkipRejected: true})
	defer v.Close()
	v.Play()
	end := v.until(func(f playback.Frame) bool {
		if f.Last.Kind == search.Reject {
			t.Errorf("step %d is a rejection", f.Steps)
		}
		return !f.Playing
	})
	if end.Last.Kind != search.Solved || end.Checks != 171 {
		t.Errorf("ended at %+v", end.State)
	}
}

func TestAnEndlessRunPausesScrubsAndGoesIdle(t *testing.T) {
	before := runtime.NumGoroutine()
	v := watch(20, engine.BruteForce, playback.Pace{Speed: 1})
	v.RunToEnd()
	v.until(func(f playback.Frame) bool { return f.Steps > 100_000 })
	v.Pause()
	half := v.paused().Steps / 2
	v.GoTo(1 << 60)
	v.GoTo(half)
	if frame := v.paused(); frame.Steps != half {
		t.Errorf("at step %d, want %d", frame.Steps, half)
	}
	if frame := v.until(func(f playback.Frame) bool { return !f.Exploring }); frame.Steps != half {
		t.Errorf("exploring moved the cursor to step %d", frame.Steps)
	}
	v.Close()
	enginetest.Receive(t, v.Done())
	enginetest.Until(t, "the goroutines to end", func() bool { return runtime.NumGoroutine() <= before })
}

func TestGoToPassesSolutions(t *testing.T) {
	v := watch(10, engine.Bitmask, playback.Pace{Speed: playback.FullSpeed})
	defer v.Close()
	want := enginetest.Search(queens.Puzzle{N: 10}, engine.Bitmask)
	for want.Peek().Solutions < 500 || want.Peek().Last.Kind != search.Place {
		want.Step()
	}
	v.GoTo(want.Peek().Steps)
	if got := v.paused(); fmt.Sprint(got.State) != fmt.Sprint(want.State()) || got.Misses != 0 {
		t.Errorf("got %+v with %d misses, want %+v", got.State, got.Misses, want.State())
	}
}

func TestEverySolutionThatGoToPassedIsStillPlayedTo(t *testing.T) {
	const solutions = 2680
	v := watch(11, engine.Bitmask, playback.Pace{Speed: playback.FullSpeed})
	defer v.Close()
	v.GoTo(1 << 60)
	end := v.paused()
	if end.Last.Kind != search.Exhausted || end.Solutions != solutions || end.Misses != 1 ||
		len(end.Record.Answers) > solutions/2 {
		t.Fatalf("stopped at %+v with %d misses and %d answers", end.State, end.Misses, len(end.Record.Answers))
	}
	v.GoTo(0)
	for want := int64(1); want <= solutions; want++ {
		v.Play()
		if frame := v.paused(); frame.Last.Kind != search.Solved || frame.Solutions != want {
			t.Fatalf("stopped at %+v, want solution %d", frame.State, want)
		}
	}
}

func TestAFarStepIsPlayedToAndCanBeGivenUp(t *testing.T) {
	v := watch(20, engine.Bitmask, playback.Pace{Speed: 1})
	defer v.Close()
	v.GoTo(1 << 60)
	v.until(func(f playback.Frame) bool { return f.Playing && f.Solutions > 1 })
	v.Pause()
	if frame := v.paused(); frame.Solutions <= 1 || frame.Misses != 0 {
		t.Errorf("paused at %+v with %d misses", frame.State, frame.Misses)
	}
}

func TestJumpsBetweenDeadEnds(t *testing.T) {
	v := watch(8, engine.Backtracking, playback.Pace{Speed: 1})
	defer v.Close()
	v.Next(history.DeadEnds())
	first := v.paused()
	v.Next(history.DeadEnds())
	second := v.paused()
	v.Previous(history.DeadEnds())
	v.Previous(history.DeadEnds())
	again := v.paused()
	if first.Last.Kind != search.DeadEnd || first.Backtracks != 0 ||
		second.Steps <= first.Steps || again.Steps != first.Steps {
		t.Errorf("stopped at steps %d, %d and %d", first.Steps, second.Steps, again.Steps)
	}
}

func TestFinishInChoosesTheSpeed(t *testing.T) {
	v := watch(8, engine.Backtracking, playback.Pace{Speed: 1})
	defer v.Close()
	v.FinishIn(30 * time.Second)
	if frame := v.until(func(f playback.Frame) bool { return f.Steps > 0 }); frame.Speed() != 40 || !frame.Playing {
		t.Errorf("1,200 steps in 30 seconds play at %v a second", frame.Speed())
	}
}

func BenchmarkPause(b *testing.B) {
	for _, strategy := range []engine.Strategy{engine.BruteForce, engine.Propagation} {
		b.Run("1000-queens/"+strategy.String(), func(b *testing.B) {
			v := watch(1000, strategy, playback.Pace{Speed: playback.FullSpeed})
			defer v.Close()
			var worst time.Duration
			for b.Loop() {
				v.Play()
				time.Sleep(30 * time.Millisecond)
				start := time.Now()
				v.Pause()
				v.paused()
				worst = max(worst, time.Since(start))
			}
			b.ReportMetric(worst.Seconds()*1e3, "worst-ms")
		})
	}
}
