package nine

import (
	"math/rand/v2"
	"testing"
)

// randomPosition draws a position that holds one full grid, with a share of the
// other candidates, and sometimes a mistake.
func randomPosition(random *rand.Rand) *position {
	var p position
	digits, density := random.Perm(9), random.Float64()
	for cell := range p {
		row, col := cell/9, cell%9
		p[cell] = 1 << digits[(row*3+row/3+col)%9]
		for digit := range 9 {
			if random.Float64() < density {
				p[cell] |= 1 << digit
			}
		}
	}
	if random.IntN(3) == 0 {
		p[random.IntN(Cells)] = uint16(random.IntN(all + 1))
	}
	return &p
}

func TestSweepsAgreeBitForBit(t *testing.T) {
	if width() == wordLanes {
		t.Skip("this processor has only the portable sweep")
	}
	random := rand.New(rand.NewPCG(1, 2))
	wide := newSolver(maxLanes)
	var narrow [maxLanes / wordLanes]board
	var seen outcome
	for round := range 5000 {
		for lane := range maxLanes {
			if round == 0 || random.IntN(5) == 0 {
				p := randomPosition(random)
				wide.board.load(lane, p)
				narrow[lane/wordLanes].load(lane%wordLanes, p)
			}
		}
		got := wide.sweep()
		var want outcome
		for i := range narrow {
			part, shift := narrow[i].sweepWords(), i*wordLanes
			want = outcome{
				want.dead | part.dead<<shift,
				want.solved | part.solved<<shift,
				want.stuck | part.stuck<<shift,
			}
			for cell := range Cells {
				if [wordLanes]uint16(wide.board.cells[cell][shift:]) != [wordLanes]uint16(narrow[i].cells[cell][:]) {
					t.Fatalf("sweep %d: cell %d differs in the lanes from %d", round, cell, shift)
				}
			}
		}
		if got != want {
			t.Fatalf("sweep %d: outcome %v, portable %v", round, got, want)
		}
		seen = outcome{seen.dead | got.dead, seen.solved | got.solved, seen.stuck | got.stuck&^got.dead&^got.solved}
	}
	if seen != (outcome{0xffff, 0xffff, 0xffff}) {
		t.Errorf("some lane never met some outcome: %v", seen)
	}
}

func BenchmarkSweep(b *testing.B) {
	s := newSolver(width())
	for b.Loop() {
		s.sweep()
	}
}
