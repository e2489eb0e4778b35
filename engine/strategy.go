package engine

import (
	"fmt"
	"slices"
	"strings"
)

// A Strategy is a way to search that can be watched. It is text, so it can be
// compared for equality and stored, and it has no order. The zero Strategy is
// plain backtracking.
type Strategy string

// The strategies.
const (
	BruteForce   Strategy = "brute-force"
	Backtracking Strategy = ""
	Bitmask      Strategy = "bitmask"
	MRV          Strategy = "mrv"
	Propagation  Strategy = "propagation"
)

// A Display is something that a strategy has to show besides its board.
type Display uint8

// The displays. They combine with |.
const (
	SearchTree Display = 1 << iota // its placements form a tree
	Masks                          // the bit masks of the cell being decided
	Domains                        // the candidates of every undecided cell
)

// A strategyRow is what holds of a strategy on every puzzle. Its constructor is
// in each puzzle's [Offers].
type strategyRow struct {
	strategy Strategy
	name     string
	title    string
	shows    Display
	listing  string
}

func strategyTable() []strategyRow {
	return []strategyRow{
		{BruteForce, "brute-force", "Brute force", SearchTree, "brute-force"},
		{Backtracking, "backtracking", "Backtracking", SearchTree, "backtracking"},
		{Bitmask, "bitmask", "Bitmask", SearchTree | Masks, "bitmask"},
		{MRV, "mrv", "MRV", SearchTree | Domains, "mrv"},
		{Propagation, "propagation", "Propagation", SearchTree | Domains, "propagation"},
	}
}

// row returns the strategy's row. One that has none keeps its name and shows nothing.
func (s Strategy) row() strategyRow {
	table := strategyTable()
	i := slices.IndexFunc(table, func(row strategyRow) bool { return row.strategy == s })
	if i < 0 {
		return strategyRow{strategy: s, name: string(s), title: string(s)}
	}
	return table[i]
}

// Strategies lists every strategy. A puzzle may offer only some of them.
func Strategies() []Strategy {
	var all []Strategy
	for _, row := range strategyTable() {
		all = append(all, row.strategy)
	}
	return all
}

// String returns the name that the command line and files use.
func (s Strategy) String() string { return s.row().name }

// Title returns the name that the window and pictures show.
func (s Strategy) Title() string { return s.row().title }

// Shows reports whether the strategy has a display.
func (s Strategy) Shows(display Display) bool { return s.row().shows&display != 0 }

// Listing names the strategy's program in package listing.
func (s Strategy) Listing() string { return s.row().listing }

// MarshalText returns the strategy's name.
func (s Strategy) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads a strategy's name in any letter case.
func (s *Strategy) UnmarshalText(text []byte) error {
	var names []string
	for _, row := range strategyTable() {
		if row.name == strings.ToLower(string(text)) {
			*s = row.strategy
			return nil
		}
		names = append(names, row.name)
	}
	return fmt.Errorf("unknown strategy %q: use %s", text, strings.Join(names, ", "))
}
