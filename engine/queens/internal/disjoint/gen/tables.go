package main

import (
	"fmt"
	"math/bits"

	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// tabulate transposes in two passes of eight registers: first the bytes of the
// sets, then the bits of each byte, which go straight into that byte's table.
func tabulate() {
	function("tabulateAVX2", "func(sets *[256]uint64, tables "+tablesType+", n int)")
	sets, table := word("sets"), word("tables")

	at, left := build.GP64(), build.GP64()
	build.MOVQ(sets, at)
	build.MOVQ(operand.U32(8), left)
	transpose := transposer(8)
	build.Label("bytes")
	eight := loadEight(at, 8*vectorBytes)
	transpose(eight)
	for i, vector := range eight {
		build.VMOVDQU(vector, operand.Mem{Base: at, Disp: i * 8 * vectorBytes})
	}
	build.ADDQ(operand.U8(vectorBytes), at)
	build.DECQ(left)
	build.JNZ(operand.LabelRef("bytes"))

	n, ones := word("n"), constant(1<<64-1)
	transpose = transposer(1)
	build.Label("bits")
	having := loadEight(sets, vectorBytes)
	transpose(having)
	build.VPXOR(ones, having[0], having[0])
	writeRows(table, 0, having[0], having[spare:])
	build.ADDQ(operand.U32(8*vectorBytes), sets)
	build.ADDQ(operand.U32(tableBytes), table)
	build.DECQ(n)
	build.JNZ(operand.LabelRef("bits"))
	finish()
}

func loadEight(from reg.Register, stride int) (eight [8]reg.VecVirtual) {
	for i := range eight {
		eight[i] = build.YMM()
		build.VMOVDQU(operand.Mem{Base: from, Disp: i * stride}, eight[i])
	}
	return eight
}

// transposer returns what transposes 8×8 squares of fields so many bits wide.
func transposer(width int) func([8]reg.VecVirtual) {
	lows := map[int]reg.VecVirtual{}
	for span := 4; span > 0; span /= 2 {
		lows[span] = constant((1<<64 - 1) / (uint64(1)<<(span*width) + 1))
	}
	return func(eight [8]reg.VecVirtual) {
		for span := 4; span > 0; span /= 2 {
			for i := range eight {
				if i&span != 0 {
					continue
				}
				upper := eight[i]
				lower := eight[i+span]
				crossing := build.YMM()
				build.VPSRLQ(operand.U8(span*width), upper, crossing)
				build.VPXOR(lower, crossing, crossing)
				build.VPAND(lows[span], crossing, crossing)
				build.VPXOR(crossing, lower, lower)
				build.VPSLLQ(operand.U8(span*width), crossing, crossing)
				build.VPXOR(crossing, upper, upper)
			}
		}
	}
}

// writeRows stores the row for a value, and for every value that adds lower
// members to it.
func writeRows(table reg.Register, value uint, row reg.VecVirtual, having []reg.VecVirtual) {
	build.VMOVDQU(row, operand.Mem{Base: table, Disp: int(value) * vectorBytes})
	for member := range min(perByte, bits.TrailingZeros(value)) {
		fewer := build.YMM()
		build.VPANDN(row, having[member], fewer)
		writeRows(table, value|1<<member, fewer, having)
	}
}

// count has a loop for each number of tables.
func count() {
	function("countAVX2", "func(tables "+tablesType+", queries []uint64, n int) uint64")
	tables := word("tables")
	n := word("n")
	ones := newTally()
	for used := minTables; used <= maxTables; used++ {
		label := fmt.Sprint("tables", used)
		build.CMPQ(n, operand.U8(used))
		build.JNE(operand.LabelRef(label + "Done"))
		eachSet(label, "queries", func(query operand.Mem) {
			matches := build.YMM()
			for t := range used {
				value := build.GP64()
				build.MOVBLZX(query.Offset(t), value.As32())
				row := operand.Mem{Base: tables, Disp: t * tableBytes, Index: value, Scale: vectorBytes >> spare}
				if t == 0 {
					build.VMOVDQU(row, matches)
				} else {
					build.VPAND(row, matches, matches)
				}
			}
			ones.add(matches)
		})
	}
	build.Store(ones.total(), build.ReturnIndex(0))
	finish()
}

// A tally counts ones by looking up each half of each byte. One table gives
// four plus the count and the other four minus it, so a single sum of
// differences both adds the halves and adds up the bytes.
type tally struct{ sums, nibble, above, below reg.VecVirtual }

func newTally() tally {
	lookup := func(name string, sign int) reg.VecVirtual {
		data := build.GLOBL(name, build.RODATA|build.NOPTR)
		vector := build.YMM()
		for nibble := range 16 {
			build.DATA(nibble, operand.U8(4+sign*bits.OnesCount(uint(nibble))))
		}
		build.VBROADCASTI128(data, vector)
		return vector
	}
	return tally{constant(0), constant(0x0f0f0f0f0f0f0f0f), lookup("above", 1), lookup("below", -1)}
}

func (t tally) add(low reg.VecVirtual) {
	high := build.YMM()
	build.VPSRLQ(operand.U8(4), low, high)
	build.VPAND(t.nibble, low, low)
	build.VPAND(t.nibble, high, high)
	build.VPSHUFB(low, t.above, low)
	build.VPSHUFB(high, t.below, high)
	build.VPSADBW(high, low, low)
	build.VPADDQ(low, t.sums, t.sums)
}

func (t tally) total() reg.Register {
	sums := t.sums.AsX()
	other := build.XMM()
	total := build.GP64()
	build.VEXTRACTI128(operand.U8(1), t.sums, other)
	build.VPADDQ(other, sums, sums)
	build.VPUNPCKHQDQ(sums, sums, other)
	build.VPADDQ(other, sums, sums)
	build.VMOVQ(sums, total)
	return total
}
