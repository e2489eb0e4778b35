package engine

import (
	"fmt"
	"slices"
	"strings"
)

// Switches are the four independent choices that make a strategy of your own.
// The zero Switches make the steps of plain backtracking.
type Switches struct {
	Order     Order
	Values    ValueOrder
	Inference Inference
	Backjump  bool // conflict-directed backjumping
}

// An Order says which variable is decided next. Ties go to the first.
type Order uint8

// The orders.
const (
	FirstOrder     Order = iota // the first undecided variable
	MRVOrder                    // the one with the minimum remaining values
	MRVDegreeOrder              // of those, the one most constrained with undecided others
)

// A ValueOrder says which value is tried next.
type ValueOrder uint8

// The orders of values.
const (
	Ascending         ValueOrder = iota // as the domain lists them
	LeastConstraining                   // first the one that rules out the fewest others
)

// An Inference says how far the search looks ahead after a placement.
type Inference uint8

// The inferences.
const (
	NoInference     Inference = iota
	ForwardChecking           // remove the values that the placement rules out
	ArcConsistency            // and those that the removals rule out in turn
)

// Orders lists the orders.
func Orders() []Order { return []Order{FirstOrder, MRVOrder, MRVDegreeOrder} }

// ValueOrders lists the orders of values.
func ValueOrders() []ValueOrder { return []ValueOrder{Ascending, LeastConstraining} }

// Inferences lists the inferences.
func Inferences() []Inference { return []Inference{NoInference, ForwardChecking, ArcConsistency} }

// String returns the name that the command line and files use.
func (o Order) String() string { return [...]string{"first", "mrv", "mrv-degree"}[o] }

// String returns the name that the command line and files use.
func (v ValueOrder) String() string { return [...]string{"ascending", "least-constraining"}[v] }

// String returns the name that the command line and files use.
func (i Inference) String() string {
	return [...]string{"none", "forward-checking", "arc-consistency"}[i]
}

// Title returns the name that the window shows.
func (o Order) Title() string { return [...]string{"First", "MRV", "MRV then degree"}[o] }

// Title returns the name that the window shows.
func (v ValueOrder) Title() string { return [...]string{"In order", "Least constraining"}[v] }

// Title returns the name that the window shows.
func (i Inference) Title() string {
	return [...]string{"None", "Forward checking", "Arc consistency"}[i]
}

// UnmarshalText reads an order's name.
func (o *Order) UnmarshalText(text []byte) error { return readName(o, "order", Orders(), text) }

// UnmarshalText reads the name of an order of values.
func (v *ValueOrder) UnmarshalText(text []byte) error {
	return readName(v, "order of values", ValueOrders(), text)
}

// UnmarshalText reads an inference's name.
func (i *Inference) UnmarshalText(text []byte) error {
	return readName(i, "inference", Inferences(), text)
}

// readName sets *to to the choice that the text names, in any letter case.
func readName[T fmt.Stringer](to *T, noun string, choices []T, text []byte) error {
	var names []string
	for _, choice := range choices {
		if strings.EqualFold(choice.String(), string(text)) {
			*to = choice
			return nil
		}
		names = append(names, choice.String())
	}
	return fmt.Errorf("unknown %s %q: use %s", noun, text, strings.Join(names, ", "))
}

// AllSwitches lists every combination of the switches.
func AllSwitches() []Switches {
	var all []Switches
	for _, order := range Orders() {
		for _, values := range ValueOrders() {
			for _, inference := range Inferences() {
				all = append(all, Switches{order, values, inference, false}, Switches{order, values, inference, true})
			}
		}
	}
	return all
}

const backjumpName = "backjump"

// Strategy returns the strategy that the switches make. Its name joins theirs, as
// in "mrv+ascending+forward-checking+backjump".
func (s Switches) Strategy() Strategy {
	name := s.Order.String() + "+" + s.Values.String() + "+" + s.Inference.String()
	if s.Backjump {
		name += "+" + backjumpName
	}
	return Strategy(name)
}

// Switches returns the switches of a strategy, if it is made of them.
func (s Strategy) Switches() (switches Switches, ok bool) {
	names := strings.Split(string(s), "+")
	switches.Backjump = slices.Contains(names, backjumpName)
	ok = len(names) >= 3 &&
		switches.Order.UnmarshalText([]byte(names[0])) == nil &&
		switches.Values.UnmarshalText([]byte(names[1])) == nil &&
		switches.Inference.UnmarshalText([]byte(names[2])) == nil &&
		switches.Strategy() == s
	if !ok {
		return Switches{}, false
	}
	return switches, true
}

// Title names the switches that are on by their textbook initials, as in "FC + MRV".
func (s Switches) Title() string {
	parts := []string{[...]string{"BT", "FC", "AC"}[s.Inference]}
	if s.Order != FirstOrder {
		parts = append(parts, "MRV")
	}
	if s.Order == MRVDegreeOrder {
		parts = append(parts, "degree")
	}
	if s.Values == LeastConstraining {
		parts = append(parts, "LCV")
	}
	if s.Backjump {
		parts = append(parts, "CBJ")
	}
	if len(parts) == 1 {
		return [...]string{"No look-ahead", ForwardChecking.Title(), ArcConsistency.Title()}[s.Inference]
	}
	return strings.Join(parts, " + ")
}

func (s Switches) row() strategyRow {
	shows := SearchTree
	if s.Inference != NoInference || s.Order != FirstOrder {
		shows |= Domains
	}
	if s.Inference != NoInference {
		shows |= Removals
	}
	if s.Inference == ArcConsistency {
		shows |= ArcQueue
	}
	if s.Backjump {
		shows |= ConflictSets
	}
	return strategyRow{s.Strategy(), string(s.Strategy()), s.Title(), shows, "custom"}
}
