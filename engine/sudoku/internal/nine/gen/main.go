// Command gen writes the AVX2 assembly of package nine.
package main

import (
	"github.com/mmcloughlin/avo/build"
)

func main() {
	sweep()
	spread()
	gather()
	build.Generate()
}
