package toggles_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"backtrack/engine/puzzles"
	"backtrack/engine/puzzles/internal/brute"
	"backtrack/engine/puzzles/toggles"
)

func Example() {
	const offline, account, sync = 0, 1, 2
	p := toggles.Puzzle{Features: 3, Constraints: []toggles.Constraint{
		{Verb: toggles.Want, A: sync},
		{Verb: toggles.Requires, A: sync, B: account},
		{Verb: toggles.Excludes, A: offline, B: account},
	}}
	for settings := range puzzles.Solutions(p.Rules()) {
		fmt.Println("offline", settings[offline] == toggles.On, "account", settings[account] == toggles.On)
	}
	// Output: offline false account true
}

func TestAgainstBruteForce(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 300 {
		p := toggles.Puzzle{Features: 1 + rng.IntN(7)}
		for range rng.IntN(6) {
			p.Constraints = append(p.Constraints, toggles.Constraint{
				Verb: toggles.Verb(rng.IntN(3)), A: rng.IntN(p.Features), B: rng.IntN(p.Features),
			})
		}
		want := brute.Lists(p.Features, 2, func(settings []int) bool {
			for _, c := range p.Constraints {
				a := settings[c.A] == toggles.On
				b := settings[c.B] == toggles.On
				holds := map[toggles.Verb]bool{toggles.Want: a, toggles.Requires: !a || b, toggles.Excludes: !a || !b}
				if !holds[c.Verb] {
					return false
				}
			}
			return true
		})
		require.Equal(t, want, slices.Collect(puzzles.Solutions(p.Rules())), "%+v", p)
	}
}
