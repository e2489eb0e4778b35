package complete

// A square is named by the four lines through it, 16 bits each. Lines are
// numbered from 0 to 6n: rows, columns, rising diagonals and falling ones.
type square uint64

// A direction is where in a square one of its lines is kept.
type direction uint8

const (
	across direction = 16 * iota
	down
	rising
	falling
)

// index returns the direction's place in square.lines.
func (d direction) index() int { return int(d / down) }

func newSquare(n, row, col int) square {
	return square(row)<<across | square(n+col)<<down | square(2*n+row+col)<<rising | square(5*n+col-row)<<falling
}

func (s square) line(d direction) int { return int(uint16(s >> (d & 63))) }

func (s square) lines() [4]int {
	return [4]int{s.line(across), s.line(down), s.line(rising), s.line(falling)}
}

// stand writes a queen on this square into a board's columns.
func (s square) stand(columns []int) { columns[s.line(across)] = s.line(down) - len(columns) }

// spared moves the squares that a queen here does not attack to the front, and
// returns them.
func (s square) spared(squares []square) []square {
	const ones = 0x0001_0001_0001_0001
	kept := 0
	for i, other := range squares {
		squares[kept], squares[i] = other, squares[kept]
		// Only a line that the two share leaves a zero, which borrows.
		if ((s^other)-ones)&(ones<<15) == 0 {
			kept++
		}
	}
	return squares[:kept]
}
