package nine

import "golang.org/x/sys/cpu"

//go:generate go run -C gen . -out ../avx2_amd64.s -stubs ../avx2_amd64.go -pkg nine

// width returns the number of lanes that this processor sweeps at once.
func width() int {
	if cpu.X86.HasAVX2 {
		return maxLanes
	}
	return wordLanes
}

func (s *Solver) sweep() outcome {
	if s.width == wordLanes {
		return s.board.sweepWords()
	}
	dead, solved, stuck := sweepAVX2(&s.board.cells)
	return outcome{laneSet(dead), laneSet(solved), laneSet(stuck)}
}

// together reports whether moving every lane at once, in vectors, is quicker
// than moving these one by one.
func (s *Solver) together(lanes laneSet) bool { return s.width == maxLanes && lanes&(lanes-1) != 0 }

// last is the cell that is left over from the blocks that vectors move.
const last = Cells - 1

func (s *Solver) spread(lanes laneSet) {
	if !s.together(lanes) {
		s.spreadEach(lanes)
		return
	}
	b := s.board
	spreadAVX2(&b.cells, &b.grids, uint32(lanes))
	for ; lanes != 0; lanes &= lanes - 1 {
		i := lanes.first()
		b.cells[last][i], b.fresh[i] = s.tables.candidates[b.grids[i][last]], all
	}
}

func (s *Solver) gather(lanes laneSet) {
	if !s.together(lanes) {
		s.gatherEach(lanes)
		return
	}
	b := s.board
	gatherAVX2(&b.cells, &b.grids)
	for ; lanes != 0; lanes &= lanes - 1 {
		i := lanes.first()
		b.grids[i][last] = s.tables.digit[b.cells[last][i]&all]
	}
}
