package reason

import (
	"slices"

	"backtrack/engine/sudoku"
)

// A journal records deductions up to the first placement, for a hint.
type journal struct {
	steps  []step
	struck []removal // since the last step
	placed bool
	cell   int // that was placed
}

// A step is one deduction.
type step struct {
	technique Technique
	finding   string // a clause that describes the pattern
	cells     []int  // the pattern
	premise   premise
	struck    []removal
}

// A removal is some candidates struck from a cell.
type removal struct {
	cell   int
	digits sudoku.Mask
}

// A premise covers the candidates whose absence a step relies on: these digits
// in these cells.
type premise struct {
	cells  []int
	digits sudoku.Mask
}

func (p premise) needs(r removal) bool {
	return p.digits&r.digits != 0 && slices.Contains(p.cells, r.cell)
}

// unexplained reports whether candidates were struck that await a note.
func (b *board) unexplained() bool { return b.journal != nil && len(b.journal.struck) > 0 }

// note gives the reason for the candidates struck since the last note.
func (b *board) note(cells []int, relies premise, finding string) {
	j := b.journal
	j.steps = append(j.steps, step{b.technique, finding, slices.Clone(cells), relies, j.struck})
	j.struck = nil
}

func (b *board) notePlacement(cell int, cells []int, relies premise, finding string) {
	b.note(cells, relies, finding)
	b.journal.placed, b.journal.cell = true, cell
}

// proof returns the last step and those that it rests on, in order, each with
// only the removals that a later one needs.
func (j *journal) proof() []step {
	proof := []step{j.steps[len(j.steps)-1]}
	for _, s := range slices.Backward(j.steps[:len(j.steps)-1]) {
		s.struck = slices.DeleteFunc(s.struck, func(r removal) bool {
			return !slices.ContainsFunc(proof, func(later step) bool { return later.premise.needs(r) })
		})
		if len(s.struck) > 0 {
			proof = append(proof, s)
		}
	}
	slices.Reverse(proof)
	return proof
}

func without(cells []int, cell int) []int {
	return slices.DeleteFunc(slices.Clone(cells), func(c int) bool { return c == cell })
}
