package format_test

import (
	"fmt"
	"os"

	"backtrack/engine/format"
)

func ExampleParse() {
	docs, err := format.Parse("1.....2..3.....4")
	if err != nil {
		fmt.Println(err)
		return
	}
	if err := format.Write(os.Stdout, format.Grid, docs[0]); err != nil {
		fmt.Println(err)
	}
	// Output:
	// +-----+-----+
	// | 1 . | . . |
	// | . . | 2 . |
	// +-----+-----+
	// | . 3 | . . |
	// | . . | . 4 |
	// +-----+-----+
}
