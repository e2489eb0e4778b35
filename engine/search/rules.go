package search

// Rules are all that the search knows of a puzzle. They hold the board.
//
// Their answers must depend only on the placements that stand, so that placing
// a path again brings back the same search, unless they are [RememberingRules].
// Cells are small numbers from 0 and values are numbers from 1; what they stand
// for is up to the rules.
type Rules interface {
	// Choose picks the next cell to decide, or says that none is left.
	Choose() Choice
	// Next returns the cell's first candidate greater than after, or NoValue.
	Next(cell, after int) int
	// Legal reports whether the value can go in the cell.
	Legal(cell, value int) bool
	// Place writes the value in the cell.
	Place(cell, value int)
	// Erase undoes the latest Place.
	Erase(cell, value int)
}

// NoValue comes before a cell's first candidate and after its last.
const NoValue = 0

// A Choice is what the rules find when they scan the board.
type Choice struct {
	Mode   Mode
	Cell   int
	Value  int // the only possible value, when Mode is Forced
	Checks int // legality tests that the scan made
}

// A Mode says what the search must do with a [Choice].
type Mode uint8

// The modes.
const (
	TryEach   Mode = iota // ask Legal about each candidate of the cell
	TrustEach             // place each candidate of the cell without asking
	Forced                // place the choice's value; there is no other
	Complete              // no cell is left and the board is a solution
	Broken                // the board as a whole cannot lead to a solution
)
