package search

import "fmt"

// Conclusion returns the sentence for a step that ends a search, which reads
// the same for every puzzle.
func (c Counters) Conclusion(kind Kind) string {
	switch {
	case kind == Solved && c.Solutions == 1:
		return "Nothing is left to decide and every rule holds: solved."
	case kind == Solved:
		return fmt.Sprintf("Nothing is left to decide and every rule holds: this is solution %d.", c.Solutions)
	case c.Solutions == 0:
		return "Nothing is left to erase. Every possibility has been tried, so there is no solution."
	case c.Solutions == 1:
		return "Nothing is left to erase. Every possibility has been tried, so that solution was the only one."
	default:
		return fmt.Sprintf("Nothing is left to erase. Every possibility has been tried, so there are exactly %d solutions.", c.Solutions)
	}
}
