package count

import (
	"slices"

	"backtrack/engine"
	"backtrack/engine/queens/internal/complete"
)

// walkBranches is enough for an even progress bar and even shares.
const walkBranches = 4096

// walkJobs returns the jobs of a share, each of which visits the solutions of a
// branch one by one. A class is counted where its least solution is met.
func walkJobs(p position, opts Options) []job {
	var jobs []job
	others := p.symmetries()[1:]
	for i, branch := range complete.Branches(p.n, p.placed, walkBranches) {
		if !opts.takes(i) {
			continue
		}
		jobs = append(jobs, func(w *worker) {
			image := make([]int, p.n)
			branch.Each(w.ctx, func(columns []int) {
				w.total.all += whole
				for _, g := range others {
					for row, col := range columns {
						s := g.apply(p.n, engine.Square{Row: row, Col: col})
						image[s.Row] = s.Col
					}
					if slices.Compare(image, columns) < 0 {
						return
					}
				}
				w.total.classes += whole
			})
		})
	}
	return jobs
}
