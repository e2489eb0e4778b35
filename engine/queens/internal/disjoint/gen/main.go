// Command gen writes the AVX2 kernels of package disjoint. Each does what the
// function of the same name in portable.go does, with four sets, or one row of
// a table, in a register.
package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

const (
	lanes       = 4
	setBytes    = 8
	vectorBytes = lanes * setBytes
	perByte     = 6
	spare       = 8 - perByte
	tableBytes  = vectorBytes << perByte
	minTables   = 5
	maxTables   = 8
	tablesType  = "*[8][64][4]uint64"
)

func main() {
	packing := newPacking()
	join(packing)
	filter(packing)
	tabulate()
	count()
	build.Generate()
}

func function(name, signature string) {
	build.TEXT(name, build.NOSPLIT, signature)
	build.Pragma("noescape")
}

func finish() {
	build.VZEROUPPER()
	build.RET()
}

func word(name string) reg.Register { return build.Load(build.Param(name), build.GP64()) }

func base(slice string) reg.Register { return build.Load(build.Param(slice).Base(), build.GP64()) }

func length(slice string) reg.Register { return build.Load(build.Param(slice).Len(), build.GP64()) }

// spread returns a vector with a word in every lane.
func spread(word reg.Register) reg.VecVirtual {
	vector := build.YMM()
	build.VMOVQ(word, vector.AsX())
	build.VPBROADCASTQ(vector.AsX(), vector)
	return vector
}

func constant(value uint64) reg.VecVirtual {
	word := build.GP64()
	build.MOVQ(operand.U64(value), word)
	return spread(word)
}

// eachSet runs the body with the address of each set of a slice.
func eachSet(label, slice string, body func(set operand.Mem)) {
	end, index := base(slice), length(slice)
	build.LEAQ(operand.Mem{Base: end, Index: index, Scale: setBytes}, end)
	build.NEGQ(index)
	build.JZ(operand.LabelRef(label + "Done"))
	build.Label(label)
	body(operand.Mem{Base: end, Index: index, Scale: setBytes})
	build.INCQ(index)
	build.JNZ(operand.LabelRef(label))
	build.Label(label + "Done")
}
