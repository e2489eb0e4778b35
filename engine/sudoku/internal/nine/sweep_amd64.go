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

// sweep applies the rules once to the first width lanes.
func (b *board) sweep(width int) outcome {
	if width == wordLanes {
		return b.sweepWords()
	}
	dead, solved, stuck := sweepAVX2(&b.cells)
	return outcome{laneSet(dead), laneSet(solved), laneSet(stuck)}
}
