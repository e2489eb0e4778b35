package figure_test

import (
	"fmt"
	"time"

	"backtrack/engine/figure"
)

func Example() {
	fmt.Println(figure.Count(69175316), figure.Short(69175316), figure.Short(999), figure.Short(999999), figure.Short(0))
	fmt.Println(figure.Of(1, "given"), figure.Of(30, "given"))
	fmt.Println(figure.Time(420*time.Microsecond), figure.Time(10*time.Second), figure.Time(210*time.Second))
	fmt.Println(figure.Roughly(0), figure.Roughly(121*time.Second))
	// Output:
	// 69,175,316 69.2M 999 1M 0
	// 1 given 30 givens
	// 0.42 ms 10 s 3.5 min
	// 1 second 2 minutes
}
