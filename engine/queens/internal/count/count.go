// Package count counts the ways to finish a position of queens.
package count

import (
	"context"
	"slices"
	"sync"

	"backtrack/engine"
)

// Options says which share to count, from 0, and on how many goroutines.
type Options struct {
	Workers       int
	Share, Shares int
	Progress      func(done float64)
}

// Solutions counts the completions of queens that do not attack each other: all
// of them, and one of each class under the symmetries of the position.
func Solutions(ctx context.Context, n int, placed []engine.Square, opts Options) (all, fundamental uint64, err error) {
	var tasks [][]engine.Square
	newWalk(ctx, n, placed).fill(min(3, n-len(placed)), func(w *walk) { tasks = append(tasks, slices.Clone(w.queens)) })
	var symmetries []int
	for g := 1; g < 8; g++ {
		if !slices.ContainsFunc(placed, func(q engine.Square) bool { return !slices.Contains(placed, turn(n, g, q)) }) {
			symmetries = append(symmetries, g)
		}
	}
	var mu sync.Mutex
	var workers sync.WaitGroup
	done := 0
	for worker := range opts.Workers {
		workers.Go(func() {
			image := make([]int, n)
			for i := worker; i < len(tasks); i += opts.Workers {
				var found, least uint64
				if i%opts.Shares == opts.Share {
					newWalk(ctx, n, tasks[i]).fill(n-len(tasks[i]), func(w *walk) {
						found++
						for _, g := range symmetries {
							for _, q := range w.queens {
								q = turn(n, g, q)
								image[q.Row] = q.Col
							}
							if slices.Compare(image, w.columns) < 0 {
								return
							}
						}
						least++
					})
				}
				mu.Lock()
				all, fundamental, done = all+found, fundamental+least, done+1
				if opts.Progress != nil && ctx.Err() == nil {
					opts.Progress(float64(done) / float64(len(tasks)))
				}
				mu.Unlock()
			}
		})
	}
	workers.Wait()
	if ctx.Err() != nil {
		return 0, 0, ctx.Err()
	}
	return all, fundamental, nil
}

func turn(n, g int, q engine.Square) engine.Square {
	if g&1 != 0 {
		q.Row = n - 1 - q.Row
	}
	if g&2 != 0 {
		q.Col = n - 1 - q.Col
	}
	if g&4 != 0 {
		q.Row, q.Col = q.Col, q.Row
	}
	return q
}

type walk struct {
	ctx     context.Context
	queens  []engine.Square
	columns []int
	taken   []bool
}

func newWalk(ctx context.Context, n int, placed []engine.Square) *walk {
	w := &walk{ctx, slices.Clone(placed), make([]int, n), make([]bool, 6*n)}
	for _, q := range placed {
		w.mark(q, true)
	}
	return w
}

func (w *walk) mark(q engine.Square, taken bool) {
	n := len(w.columns)
	w.columns[q.Row] = q.Col
	w.taken[q.Row], w.taken[n+q.Col], w.taken[2*n+q.Row+q.Col], w.taken[5*n+q.Col-q.Row] = taken, taken, taken, taken
}

func (w *walk) fill(missing int, visit func(*walk)) {
	if missing == 0 {
		visit(w)
		return
	}
	if w.ctx.Err() != nil {
		return
	}
	n, row := len(w.columns), slices.Index(w.taken, false)
	for col := range n {
		if w.taken[n+col] || w.taken[2*n+row+col] || w.taken[5*n+col-row] {
			continue
		}
		q := engine.Square{Row: row, Col: col}
		w.mark(q, true)
		w.queens = append(w.queens, q)
		w.fill(missing-1, visit)
		w.queens = w.queens[:len(w.queens)-1]
		w.mark(q, false)
	}
}
