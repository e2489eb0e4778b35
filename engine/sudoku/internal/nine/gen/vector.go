package main

import (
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

// constant declares a vector with the same value in every lane.
func constant(name string, value uint16) operand.Mem {
	data := build.GLOBL(name, build.RODATA|build.NOPTR)
	for i := range 4 {
		build.DATA(8*i, operand.U64(uint64(value)*0x0001_0001_0001_0001))
	}
	return data
}

// laneSet returns a bit for each lane of the result of a comparison.
func laneSet(v vec) reg.Register {
	half, lanes := build.XMM(), build.GP32()
	build.VEXTRACTI128(operand.U8(1), v, half)
	build.VPACKSSWB(half, v.(reg.VecVirtual).AsX(), half)
	build.VPMOVMSKB(half, lanes)
	return lanes
}
