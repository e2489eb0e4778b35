package main

import (
	"encoding/binary"

	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// A vec is sixteen 16-bit lanes, in a register or in memory. The functions below
// each emit an instruction and return a new register. Only their last argument
// may be in memory.
type vec = operand.Op

func apply(instruction func(...operand.Op), a, b vec) vec {
	result := build.YMM()
	instruction(b, a, result)
	return result
}

// three adapts an instruction that has only a three-operand form.
func three(instruction func(a, b, c operand.Op)) func(...operand.Op) {
	return func(ops ...operand.Op) { instruction(ops[0], ops[1], ops[2]) }
}

func and(a, b vec) vec     { return apply(three(build.VPAND), a, b) }
func or(a, b vec) vec      { return apply(three(build.VPOR), a, b) }
func xor(a, b vec) vec     { return apply(three(build.VPXOR), a, b) }
func add(a, b vec) vec     { return apply(build.VPADDW, a, b) }
func equal(a, b vec) vec   { return apply(build.VPCMPEQW, a, b) }
func greater(a, b vec) vec { return apply(build.VPCMPGTW, a, b) }
func least(a, b vec) vec   { return apply(build.VPMINUW, a, b) }

// remove returns b without the bits of a.
func remove(a, b vec) vec { return apply(three(build.VPANDN), a, b) }

// excess returns a-b, or 0 if b is greater.
func excess(a, b vec) vec { return apply(build.VPSUBUSW, a, b) }

func load(from operand.Mem) vec {
	result := build.YMM()
	build.VMOVDQU(from, result)
	return result
}

func store(v vec, to operand.Mem) { build.VMOVDQU(v, to) }

// lookUp returns, for each byte of index, that byte of the table's same half, or
// 0 if its top bit is set.
func lookUp(table, index vec) vec { return apply(build.VPSHUFB, table, index) }

// words declares a vector in read-only memory.
func words(name string, value func(lane int) uint16) operand.Mem {
	data := build.GLOBL(name, build.RODATA|build.NOPTR)
	for first := 0; first < 16; first += 4 {
		var four uint64
		for i := range 4 {
			four |= uint64(value(first+i)) << (16 * i)
		}
		build.DATA(2*first, operand.U64(four))
	}
	return data
}

// constant declares a vector with the same value in every lane.
func constant(name string, value uint16) operand.Mem {
	return words(name, func(int) uint16 { return value })
}

// table declares up to 16 bytes, followed by zeros, in both halves of a vector.
func table(name string, entries ...uint8) operand.Mem {
	var half [16]uint8
	copy(half[:], entries)
	return words(name, func(lane int) uint16 { return binary.LittleEndian.Uint16(half[lane%8*2:]) })
}

// laneSet returns a bit for each lane of the result of a comparison.
func laneSet(v vec) reg.Register {
	half, lanes := build.XMM(), build.GP32()
	build.VEXTRACTI128(operand.U8(1), v, half)
	build.VPACKSSWB(half, v.(reg.VecVirtual).AsX(), half)
	build.VPMOVMSKB(half, lanes)
	return lanes
}
