package schedule_test

import (
	"context"
	"errors"
	"fmt"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/require"

	"backtrack/engine/document/schedule"
	"backtrack/engine/format"
)

type chunk = schedule.Chunk[[]int]

// numbered returns a plan for a list whose items have the lines 0, 1, 2 and so on, and
// which takes a second over each slow one. A chunk's result is its lines.
func numbered(length int, slow func(line int) bool) (plan schedule.Plan[[]int], read *atomic.Int64) {
	read = new(atomic.Int64)
	plan.Jobs = 3
	plan.Slow = func(item *format.Item) bool { return slow(item.Line) }
	plan.Read = func(batch *format.Batch, limit int) bool {
		batch.Items = batch.Items[:0]
		for len(batch.Items) < limit && int(read.Load()) < length {
			batch.Items = append(batch.Items, format.Item{Line: int(read.Add(1)) - 1})
		}
		return len(batch.Items) > 0
	}
	work := func(_ context.Context, c *chunk) error {
		c.Result = c.Result[:0]
		for _, item := range c.Items {
			if slow(item.Line) {
				time.Sleep(time.Second)
			}
			c.Result = append(c.Result, item.Line)
		}
		return nil
	}
	plan.NewWorker = func() schedule.Worker[[]int] { return work }
	return plan, read
}

func TestResultsComeInOrderAndSlowOnesAlone(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const length = 20_000
		slow := func(line int) bool { return line%777 < 2 }
		plan, _ := numbered(length, slow)
		next := 0
		plan.Deliver = func(c *chunk) error {
			for i, line := range c.Result {
				if line != next || line != c.First+i || slow(line) && len(c.Result) > 1 {
					return fmt.Errorf("wanted %d in the chunk %v", next, c.Result)
				}
				next++
			}
			return nil
		}
		require.NoError(t, plan.Run(t.Context()))
		require.Equal(t, length, next)
	})
}

func TestASlowPuzzleStopsTheReadingOnlyIfOrderMatters(t *testing.T) {
	for _, ordered := range []bool{true, false} {
		synctest.Test(t, func(t *testing.T) {
			const length = 100_000
			plan, read := numbered(length, func(line int) bool { return line == 0 })
			if ordered {
				plan.Deliver = func(*chunk) error { return nil }
			}
			done := make(chan error)
			go func() { done <- plan.Run(t.Context()) }()
			synctest.Wait()
			require.Equal(t, ordered, read.Load() < length/10)
			require.NoError(t, <-done)
			require.EqualValues(t, length, read.Load())
		})
	}
}

func TestNothingIsDeliveredAfterAnError(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		plan, _ := numbered(100_000, func(int) bool { return false })
		full := errors.New("the disk is full")
		deliveries := 0
		plan.Deliver = func(*chunk) error {
			deliveries++
			return full
		}
		require.ErrorIs(t, plan.Run(t.Context()), full)
		synctest.Wait()
		require.Equal(t, 1, deliveries)
	})
}
