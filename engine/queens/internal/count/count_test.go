package count

import "testing"

// So many workers leave each a batch of a few fillings, as on the largest boards.
func TestSmallBatchesAgreeWithTheWalk(t *testing.T) {
	for _, n := range []int{11, 12} {
		p := position{n: n}
		opts := Options{Workers: heldFillings / 5, Shares: 1}
		got := run(t.Context(), splitJobs(t.Context(), p, opts), opts)
		opts.Workers = 1
		if want := run(t.Context(), walkJobs(p, opts), opts); got != want || got.all == 0 {
			t.Errorf("N=%d: %+v by halves, %+v by the walk", n, got, want)
		}
	}
}
