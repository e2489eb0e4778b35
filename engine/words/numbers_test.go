package words_test

import (
	"fmt"
	"time"

	"backtrack/engine/words"
)

func Example() {
	fmt.Println(words.Count(69175316), words.Short(69175316), words.Short(999), words.Short(999999), words.Short(0))
	fmt.Println(words.Of(1, "given"), words.Of(30, "given"))
	fmt.Println(words.Time(420*time.Microsecond), words.Time(10*time.Second), words.Time(210*time.Second))
	fmt.Println(words.Roughly(0), words.Roughly(121*time.Second))
	// Output:
	// 69,175,316 69.2M 999 1M 0
	// 1 given 30 givens
	// 0.42 ms 10 s 3.5 min
	// 1 second 2 minutes
}
