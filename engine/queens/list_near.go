package queens

import "backtrack/engine/search"

// nearby is MRV that tries each row's column in a known solution first, and then
// goes round the row. It reaches that solution with no backtrack and goes on to
// those most like it, where a search from the left can be stuck for hours.
//
// Its values count from the known column, not from the edge.
type nearby struct {
	mrv
	known Solution
}

func (r *nearby) column(row, value int) int { return (r.known[row]+value-1)%r.n + 1 }

func (r *nearby) Next(row, after int) int {
	for value := after + 1; value <= r.n; value++ {
		if r.Legal(row, value) {
			return value
		}
	}
	return search.NoValue
}

func (r *nearby) Legal(row, value int) bool { return r.board.Legal(row, r.column(row, value)) }

func (r *nearby) Place(row, value int) { r.board.Place(row, r.column(row, value)) }

func (r *nearby) Erase(row, value int) { r.board.Erase(row, r.column(row, value)) }
