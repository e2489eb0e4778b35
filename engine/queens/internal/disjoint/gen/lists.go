package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// packing is the constant data for moving chosen lanes to the front of a vector.
type packing struct {
	orders operand.Mem // for each choice of lanes, the VPERMD that does it
	ramp   operand.Mem // four lanes of ones, then four of zeros
}

func newPacking() packing {
	var p packing
	p.orders = build.GLOBL("orders", build.RODATA|build.NOPTR)
	for chosen := range 1 << lanes {
		var order []uint64
		for lane := range uint64(lanes) {
			if chosen>>lane&1 == 1 {
				order = append(order, 2*lane|(2*lane+1)<<32)
			}
		}
		for i, halves := range append(order, 0, 0, 0, 0)[:lanes] {
			build.DATA(chosen*vectorBytes+i*setBytes, operand.U64(halves))
		}
	}
	p.ramp = build.GLOBL("ramp", build.RODATA|build.NOPTR)
	for i := range 2 * lanes {
		build.DATA(i*setBytes, operand.U64(uint64(i/lanes)-1))
	}
	return p
}

// An output appends to the function's dst, and returns how many sets it wrote.
type output struct{ dst, kept, orders, ramp reg.Register }

func (p packing) output() output {
	o := output{base("dst"), build.GP64(), build.GP64(), build.GP64()}
	build.XORQ(o.kept, o.kept)
	build.LEAQ(p.orders, o.orders)
	build.LEAQ(p.ramp, o.ramp)
	return o
}

// keep appends the lanes of sets that are all ones in chosen.
func (o output) keep(sets, chosen reg.VecVirtual) {
	bits, order := build.GP64(), build.YMM()
	build.VMOVMSKPD(chosen, bits.As32())
	build.SHLL(operand.U8(5), bits.As32())
	build.VMOVDQU(operand.Mem{Base: o.orders, Index: bits, Scale: 1}, order)
	build.VPERMD(sets, order, order)
	build.VMOVDQU(order, operand.Mem{Base: o.dst, Index: o.kept, Scale: setBytes})
	build.POPCNTL(bits.As32(), bits.As32())
	build.ADDQ(bits, o.kept)
}

// loadSome reads up to four of the sets that are left, and marks their lanes.
func (o output) loadSome(from, left reg.Register) (sets, filled reg.VecVirtual) {
	empty, zero := build.GP64(), build.GP64()
	build.XORQ(zero, zero)
	build.MOVQ(operand.U32(lanes), empty)
	build.SUBQ(left, empty)
	build.CMOVQLT(zero, empty)
	sets, filled = build.YMM(), build.YMM()
	build.VMOVDQU(operand.Mem{Base: o.ramp, Index: empty, Scale: setBytes}, filled)
	build.VPMASKMOVQ(operand.Mem{Base: from}, filled, sets)
	return sets, filled
}

func (o output) finish() {
	build.Store(o.kept, build.ReturnIndex(0))
	finish()
}

func join(p packing) {
	function("joinAVX2", "func(dst, a, b []uint64) int")
	out := p.output()
	b := base("b")
	left := length("b")
	ones := constant(1<<64 - 1)
	build.TESTQ(left, left)
	build.JZ(operand.LabelRef("done"))

	build.Label("four")
	four, want := out.loadSome(b, left)
	build.Comment("Want nothing shared in a filled lane, and the impossible in an empty one.")
	build.VPXOR(ones, want, want)
	eachSet("pair", "a", func(set operand.Mem) {
		union, shared := build.YMM(), build.YMM()
		build.VPBROADCASTQ(set, union)
		build.VPAND(four, union, shared)
		build.VPOR(four, union, union)
		build.VPCMPEQQ(want, shared, shared)
		out.keep(union, shared)
	})
	build.ADDQ(operand.U8(vectorBytes), b)
	build.SUBQ(operand.U8(lanes), left)
	build.JG(operand.LabelRef("four"))

	build.Label("done")
	out.finish()
}

func filter(p packing) {
	function("filterAVX2", "func(dst, sets []uint64, mask, want uint64) int")
	out := p.output()
	sets := base("sets")
	left := length("sets")
	mask, want := spread(word("mask")), spread(word("want"))
	wanted := func(four reg.VecVirtual) reg.VecVirtual {
		chosen := build.YMM()
		build.VPAND(mask, four, chosen)
		build.VPCMPEQQ(want, chosen, chosen)
		return chosen
	}
	build.JMP(operand.LabelRef("more"))

	build.Label("four")
	four := build.YMM()
	build.VMOVDQU(operand.Mem{Base: sets}, four)
	out.keep(four, wanted(four))
	build.ADDQ(operand.U8(vectorBytes), sets)
	build.SUBQ(operand.U8(lanes), left)
	build.Label("more")
	build.CMPQ(left, operand.U8(lanes))
	build.JG(operand.LabelRef("four"))

	last, filled := out.loadSome(sets, left)
	build.VPAND(wanted(last), filled, filled)
	out.keep(last, filled)
	out.finish()
}
