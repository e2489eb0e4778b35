package engine

import (
	"fmt"
	"slices"
	"strings"
)

// A Strategy says how the watched search chooses the next cell and filters
// its candidates. It depends only on the path so far.
type Strategy uint8

// The strategies, from the least clever to the most.
const (
	BruteForce Strategy = iota
	Backtracking
	Bitmask
	MRV
	Propagation
)

var strategyNames = [...]string{"brute-force", "backtracking", "bitmask", "mrv", "propagation"}

// Strategies lists every strategy, from the least clever to the most.
func Strategies() []Strategy {
	return []Strategy{BruteForce, Backtracking, Bitmask, MRV, Propagation}
}

// String returns the name that the command line and files use.
func (s Strategy) String() string { return strategyNames[s] }

// Title returns the name that the window and pictures show.
func (s Strategy) Title() string {
	return [...]string{"Brute force", "Backtracking", "Bitmask", "MRV", "Propagation"}[s]
}

// MarshalText returns the strategy's name.
func (s Strategy) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads a strategy's name in any letter case.
func (s *Strategy) UnmarshalText(text []byte) error {
	i := slices.Index(strategyNames[:], strings.ToLower(string(text)))
	if i < 0 {
		return fmt.Errorf("unknown strategy %q: use %s", text, strings.Join(strategyNames[:], ", "))
	}
	*s = Strategy(i)
	return nil
}
