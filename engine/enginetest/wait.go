package enginetest

import (
	"testing"
	"time"
)

// Patience is how long a test waits for something that should come at once.
const Patience = time.Minute

// Receive returns the next value from a channel, or fails the test if none comes.
func Receive[T any](tb testing.TB, from <-chan T) (value T) {
	tb.Helper()
	select {
	case value = <-from:
	case <-time.After(Patience):
		tb.Fatal("waited in vain on a channel")
	}
	return value
}

// Until waits for a condition, or fails the test if it never holds.
func Until(tb testing.TB, what string, holds func() bool) {
	tb.Helper()
	for start := time.Now(); !holds(); time.Sleep(10 * time.Millisecond) {
		if time.Since(start) > Patience {
			tb.Fatalf("waited in vain for %s", what)
		}
	}
}
