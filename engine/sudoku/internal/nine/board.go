// Package nine is the instant solver for 9×9 Sudoku without cages.
//
// It searches up to 16 positions at once. Each lives in one 16-bit lane of a
// board, so that one vector instruction does the same thing to all of them:
//
//	             lane 15         lane 1          lane 0
//	cells[0]    .......987654321 … .......987654321 .......987654321
//	cells[1]    .......987654321 … .......987654321 .......987654321
//	…
//
// A sweep removes candidates in every lane, with no branch and no shuffle. After
// it, a lane that is stuck guesses, and a lane that is finished takes the next
// position from its own stack, the next puzzle, or work from another lane.
//
// The sweep exists twice, in AVX2 and in plain Go, and the two agree bit for
// bit. A guess depends only on its own lane. So a puzzle's search tree is the
// same on every machine and in every list, and the solution reported is always
// the leftmost in that tree.
package nine

// Cells is the number of cells of a grid.
const Cells = 81

const (
	maxLanes = 16
	all      = 0x1ff // every digit
)

// A vector holds a set of digits for each lane.
type vector = [maxLanes]uint16

// A laneSet has bit i set for lane i.
type laneSet uint16

// A board holds the position of each lane.
//
// A triad is the three cells where a box meets a row or a column. Each box has
// six, rows first. What a sweep learns of them is all that one box tells another.
type board struct {
	cells [Cells]vector // candidates, in reading order
	has   [9][6]vector  // the candidates of a triad's cells
	free  [9][6]vector  // the digits that a triad is not known to hold
	fresh vector        // all where a lane was loaded, so that has and free are stale
	sum   vector        // the total of free, which changes while there is progress
	_     [3]vector     // room for the tally of the AVX2 sweep

	// grids holds each lane's digits on their way in or out, a byte for each cell.
	grids [maxLanes][96]uint8
}

// An outcome says what a sweep found in each lane. A lane may be in several
// sets: dead outranks the others, and solved outranks stuck.
type outcome struct {
	dead   laneSet // a cell has no candidate
	solved laneSet
	stuck  laneSet // the sweep learned nothing of any triad
}

// A position is the candidates of one lane, put aside.
type position [Cells]uint16

// load puts a position in a lane.
func (b *board) load(lane int, p *position) {
	lane &= maxLanes - 1
	for row := range 9 {
		to, from := (*[9]vector)(b.cells[row*9:]), (*[9]uint16)(p[row*9:])
		to[0][lane], to[1][lane], to[2][lane] = from[0], from[1], from[2]
		to[3][lane], to[4][lane], to[5][lane] = from[3], from[4], from[5]
		to[6][lane], to[7][lane], to[8][lane] = from[6], from[7], from[8]
	}
	b.fresh[lane] = all
}

// grid returns a lane's digits.
func (b *board) grid(lane int) *[Cells]uint8 { return (*[Cells]uint8)(b.grids[lane&(maxLanes-1)][:]) }

// spreadLane sets the candidates of a lane from the givens in its grid.
func (b *board) spreadLane(lane int, t *tables) {
	lane &= maxLanes - 1
	for row := range 9 {
		to, from := (*[9]vector)(b.cells[row*9:]), (*[9]uint8)(b.grids[lane][row*9:])
		to[0][lane], to[1][lane], to[2][lane] = t.candidates[from[0]], t.candidates[from[1]], t.candidates[from[2]]
		to[3][lane], to[4][lane], to[5][lane] = t.candidates[from[3]], t.candidates[from[4]], t.candidates[from[5]]
		to[6][lane], to[7][lane], to[8][lane] = t.candidates[from[6]], t.candidates[from[7]], t.candidates[from[8]]
	}
	b.fresh[lane] = all
}

// gatherLane writes the digits of a solved lane in its grid.
func (b *board) gatherLane(lane int, t *tables) {
	lane &= maxLanes - 1
	for row := range 9 {
		to, from := (*[9]uint8)(b.grids[lane][row*9:]), (*[9]vector)(b.cells[row*9:])
		to[0], to[1], to[2] = t.digit[from[0][lane]&all], t.digit[from[1][lane]&all], t.digit[from[2][lane]&all]
		to[3], to[4], to[5] = t.digit[from[3][lane]&all], t.digit[from[4][lane]&all], t.digit[from[5][lane]&all]
		to[6], to[7], to[8] = t.digit[from[6][lane]&all], t.digit[from[7][lane]&all], t.digit[from[8][lane]&all]
	}
}

// tables turn digits into sets and back.
type tables struct {
	candidates [256]uint16    // of a given; none if it is not a digit
	digit      [all + 1]uint8 // of a set of one
}

func (t *tables) fill() {
	t.candidates[0] = all
	for digit := range uint8(9) {
		t.candidates[digit+1], t.digit[1<<digit] = 1<<digit, digit+1
	}
}

func (s *Solver) spreadEach(lanes laneSet) {
	for ; lanes != 0; lanes &= lanes - 1 {
		s.board.spreadLane(lanes.first(), &s.tables)
	}
}

func (s *Solver) gatherEach(lanes laneSet) {
	for ; lanes != 0; lanes &= lanes - 1 {
		s.board.gatherLane(lanes.first(), &s.tables)
	}
}
