package diagnose

import (
	"context"

	"backtrack/engine/sudoku"
)

// WhyAtOnce is Why with no patience.
func WhyAtOnce(ctx context.Context, p sudoku.Puzzle) (Conflict, error) { return why(ctx, p, 0) }
