package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// A grid has a byte for each cell, and a board has a word for each lane. The
// routines here turn one into the other for all lanes, a block of 16 cells at a
// time. The low half of each register serves lanes 0 to 7 and the high half
// lanes 8 to 15, so that no shuffle crosses the middle.
const (
	blocks     = 5 // which leave the last cell to the caller
	blockCells = 16
	gridBytes  = 96
)

type interleaver struct{ low, high func(...operand.Op) }

// interleave merges eight registers in three rounds, with units twice as wide in
// each. Result i holds the ith eighth of every one of them, in order.
func interleave(in [8]vec, rounds ...interleaver) [8]vec {
	for _, round := range rounds {
		var out [8]vec
		for i := range 4 {
			out[i] = apply(round.low, in[2*i], in[2*i+1])
			out[i+4] = apply(round.high, in[2*i], in[2*i+1])
		}
		in = out
	}
	return [8]vec{in[0], in[4], in[2], in[6], in[1], in[5], in[3], in[7]}
}

func interleavers() (bytes, words, doubles, quads interleaver) {
	return interleaver{build.VPUNPCKLBW, build.VPUNPCKHBW}, interleaver{build.VPUNPCKLWD, build.VPUNPCKHWD},
		interleaver{build.VPUNPCKLDQ, build.VPUNPCKHDQ}, interleaver{build.VPUNPCKLQDQ, build.VPUNPCKHQDQ}
}

// begin starts a routine, and returns its board and the address of each block of
// its grids.
func begin(name, parameters, doc string) (board, func(lane, block int) operand.Mem) {
	build.TEXT(name, build.NOSPLIT, "func(cells *[81][16]uint16, grids *[16][96]uint8"+parameters+")")
	build.Pragma("noescape")
	build.Doc(name + " " + doc)
	b := board{build.Load(build.Param("cells"), build.GP64())}
	grids := build.Load(build.Param("grids"), build.GP64())
	return b, func(lane, block int) operand.Mem {
		return operand.Mem{Base: grids, Disp: lane*gridBytes + block*blockCells}
	}
}

func spread() {
	lowTable := table("lowCandidates", 0xff, 1, 2, 4, 8, 16, 32, 64, 128)
	highTable := table("highCandidates", 1, 0, 0, 0, 0, 0, 0, 0, 0, 1)
	notDigit := constant("notDigit", 0x0a0a)
	laneBits := words("laneBits", func(lane int) uint16 { return 1 << lane })
	b, grid := begin("spreadAVX2", ", lanes uint32",
		"gives each of the lanes the candidates of the first 80 cells of its grid.")
	bytes, words, doubles, _ := interleavers()

	chosen := build.YMM()
	build.VMOVD(build.Load(build.Param("lanes"), build.GP32()), chosen.AsX())
	build.VPBROADCASTW(chosen.AsX(), chosen)
	mask := equal(and(chosen, laneBits), laneBits)
	lows, highs := load(lowTable), load(highTable)
	for block := range blocks {
		var rows [8]vec
		for lane := range rows {
			row := build.YMM()
			build.VBROADCASTI128(grid(lane, block), row)
			build.VINSERTI128(operand.U8(1), grid(lane+8, block), row, row)
			rows[lane] = apply(build.VPMINUB, row, notDigit)
		}
		for i, twoCells := range interleave(rows, bytes, words, doubles) {
			low, high := lookUp(lows, twoCells), lookUp(highs, twoCells)
			for j, join := range []func(...operand.Op){bytes.low, bytes.high} {
				cell := b.vector(block*blockCells + 2*i + j)
				merged := build.YMM()
				build.VPBLENDVB(mask, apply(join, low, high), load(cell), merged)
				store(merged, cell)
			}
		}
	}
	build.VZEROUPPER()
	build.RET()
}

func gather() {
	// Packing a set into a byte turns the one for 9 into 0xff.
	lowTable := table("lowDigits", 0, 1, 2, 0, 3, 0, 0, 0, 4)
	highTable := table("highDigits", 0, 5, 6, 0, 7, 0, 0, 0, 8, 0, 0, 0, 0, 0, 0, 9)
	zip := table("zip", 0, 8, 1, 9, 2, 10, 3, 11, 4, 12, 5, 13, 6, 14, 7, 15)
	nibbles := constant("nibbles", 0x0f0f)
	b, grid := begin("gatherAVX2", "", "writes the first 80 digits of each solved lane in its grid.")
	_, words, doubles, quads := interleavers()

	lows, highs := load(lowTable), load(highTable)
	for block := range blocks {
		var pairs [8]vec
		for i := range pairs {
			cell := block*blockCells + 2*i
			sets := lookUp(apply(build.VPACKUSWB, load(b.vector(cell)), b.vector(cell+1)), zip)
			shifted := apply(build.VPSRLW, sets, operand.U8(4))
			pairs[i] = or(lookUp(lows, sets), lookUp(highs, and(shifted, nibbles)))
		}
		for lane, row := range interleave(pairs, words, doubles, quads) {
			build.VMOVDQU(row.(reg.VecVirtual).AsX(), grid(lane, block))
			build.VEXTRACTI128(operand.U8(1), row, grid(lane+8, block))
		}
	}
	build.VZEROUPPER()
	build.RET()
}
