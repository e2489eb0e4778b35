package search

// A Tally counts the placements in each cell. Cells past its end have had none.
type Tally []int64

// Add counts a placement in a cell.
func (t *Tally) Add(cell int) {
	for cell >= len(*t) {
		*t = append(*t, 0)
	}
	(*t)[cell]++
}

// Tally returns the placements that this search has made, to read until its next
// step. It is no part of the state: [Search.Restore] leaves it as it is.
func (s *Search) Tally() Tally { return s.tally }
