package general

import (
	"math/bits"

	"backtrack/engine/sudoku/internal/sums"
)

// A literal is twice a variable, plus one if it is negated.
type literal int32

// Variable 0 stands for whatever is known before the search.
const (
	never  literal = 0
	always literal = 1
)

func (l literal) not() literal    { return l ^ 1 }
func (l literal) variable() int32 { return int32(l >> 1) }

// A shape holds what is the same for every puzzle of a size.
type shape struct {
	size    int
	boxRows int
	boxCols int
	units   [][]int
	unitsOf [][3]int
}

func newShape(boxRows, boxCols int) shape {
	n := boxRows * boxCols
	s := shape{size: n, boxRows: boxRows, boxCols: boxCols, units: make([][]int, 3*n), unitsOf: make([][3]int, n*n)}
	for cell := range n * n {
		row, col := cell/n, cell%n
		s.unitsOf[cell] = [...]int{row, n + col, 2*n + row/boxRows*boxRows + col/boxCols}
		for _, unit := range s.unitsOf[cell] {
			s.units[unit] = append(s.units[unit], cell)
		}
	}
	return s
}

// A model is a puzzle as groups of literals. The first groups are the cells,
// whose members are indexed by digit.
type model struct {
	variables int
	cages     []sums.Cage
	members   []literal
	first     []int32  // for each group, where its members start
	alive     []uint32 // for each group, the members that are not false
	whole     []uint32 // the same before the search
	seats     []seat   // the seats of each literal in turn
	firstSeat []int32
	facts     []literal // to be asserted before the search
	// For each unit, the parts into which cages cut it. A part is where, in
	// members, its literals for each digit start.
	parts [][]int32
	row   []literal
}

// A seat is a literal's place in a group.
type seat struct {
	group int32
	bit   uint32
}

// load sets the solver up for a puzzle, and reports false if it plainly has no
// solution.
func (s *Solver) load(candidates []uint32, cages []sums.Cage) bool {
	s.variables, s.first, s.facts = 1, s.first[:0], s.facts[:0]
	s.cages, s.parts = cages, emptyLists(s.parts, 3*s.size)
	if !s.addCells(candidates) || !s.addCages() {
		return false
	}
	for _, parts := range s.parts {
		s.addPartition(parts, -1)
	}
	s.seatMembers()
	s.resetAssignment()
	s.resetClauses()
	s.resetChooser()
	s.resetArithmetic()
	for _, fact := range s.facts {
		if s.isTrue[fact.not()] {
			return false
		}
		if !s.isTrue[fact] {
			s.assign(fact, reason{})
		}
	}
	return true
}

func (s *Solver) newLiteral() literal {
	s.variables++
	return literal(2 * (s.variables - 1))
}

// addCells makes a variable for each candidate that the givens leave open.
func (s *Solver) addCells(candidates []uint32) bool {
	var given [3 * 32]uint32
	for cell, digits := range candidates {
		if digits&(digits-1) == 0 {
			for _, unit := range s.unitsOf[cell] {
				if given[unit]&digits != 0 {
					return false
				}
				given[unit] |= digits
			}
		}
	}
	s.members, s.alive = refill(s.members, len(candidates)*s.size), s.alive[:0]
	for cell, digits := range candidates {
		members, units := s.members[cell*s.size:], s.unitsOf[cell]
		if bits.OnesCount32(digits) == 1 {
			members[bits.TrailingZeros32(digits)] = always
		} else {
			digits &^= given[units[0]] | given[units[1]] | given[units[2]]
			for rest := digits; rest != 0; rest &= rest - 1 {
				members[bits.TrailingZeros32(rest)] = s.newLiteral()
			}
		}
		if digits == 0 {
			return false
		}
		s.first, s.alive = append(s.first, int32(cell*s.size)), append(s.alive, digits)
	}
	return true
}

// addGroup makes exactly one of the literals true. None may be never.
func (s *Solver) addGroup(members []literal) {
	for i, l := range members {
		if l == always {
			for j, other := range members {
				if j != i {
					s.facts = append(s.facts, other.not())
				}
			}
			return
		}
	}
	s.first, s.alive = append(s.first, int32(len(s.members))), append(s.alive, 1<<len(members)-1)
	s.members = append(s.members, members...)
}

// holders returns the literals by which the parts may hold a digit.
func (s *Solver) holders(parts []int32, digit int) []literal {
	s.row = refill(s.row, len(parts)+1)
	count := 0
	for _, part := range parts {
		l := s.members[int(part)+digit]
		s.row[count] = l
		count += int(uint32(-l) >> 31)
	}
	return s.row[:count]
}

// addPartition puts each digit of the whole in exactly one of the parts. A
// negative whole is a unit, which has every digit.
func (s *Solver) addPartition(parts []int32, whole int32) {
	for digit := range s.size {
		members := s.holders(parts, digit)
		if whole >= 0 {
			has := s.members[int(whole)+digit]
			if len(members) == 1 && members[0] == has {
				continue
			}
			if has != always {
				members = append(members, has.not())
			}
		}
		s.addGroup(members)
	}
}

// addPart makes cells differ, and returns the part that says which digits they
// hold.
func (s *Solver) addPart(cells []int) int32 {
	if len(cells) == 1 {
		return s.first[cells[0]]
	}
	var room [32]int32
	parts := room[:len(cells)]
	for i, cell := range cells {
		parts[i] = s.first[cell]
	}
	whole := int32(len(s.members))
	for digit := range s.size {
		has := never
		for _, l := range s.holders(parts, digit) {
			if has == never || l == always {
				has = l
			} else if has != always {
				has = -1
			}
		}
		if has < 0 {
			has = s.newLiteral()
		}
		s.members = append(s.members, has)
	}
	s.addPartition(parts, whole)
	return whole
}

// seatMembers lists, for each literal, the groups that it is in.
func (s *Solver) seatMembers() {
	s.firstSeat = refill(s.firstSeat, 2*s.variables+1)
	for group, alive := range s.alive {
		for members := s.members[s.first[group]:]; alive != 0; alive &= alive - 1 {
			s.firstSeat[members[bits.TrailingZeros32(alive)]]++
		}
	}
	for l := range 2 * s.variables {
		s.firstSeat[l+1] += s.firstSeat[l]
	}
	s.seats = refill(s.seats, int(s.firstSeat[2*s.variables]))
	for group := len(s.alive) - 1; group >= 0; group-- {
		members := s.members[s.first[group]:]
		for alive := s.alive[group]; alive != 0; alive &= alive - 1 {
			l := members[bits.TrailingZeros32(alive)]
			s.firstSeat[l]--
			s.seats[s.firstSeat[l]] = seat{int32(group), alive & -alive}
		}
	}
	s.whole = append(s.whole[:0], s.alive...)
}

func (m *model) seatsOf(l literal) []seat { return m.seats[m.firstSeat[l]:m.firstSeat[l+1]] }

// member returns the first of the group's members in a set that is not empty.
func (m *model) member(group int32, set uint32) literal {
	return m.members[int(m.first[group])+bits.TrailingZeros32(set)]
}
