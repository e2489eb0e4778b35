package csp

import (
	"slices"

	"backtrack/engine/search"
)

// MaxCombinations is the most combinations of other variables' values that are tried
// to support a value. A constraint with more waits until fewer are left, unless
// only one other variable is open.
const MaxCombinations = 512

// hopeless reports whether the problem fails before any choice: a domain is empty,
// or a constraint with no open variable does not hold.
func (s *Searcher) hopeless() bool {
	s.stuck = slices.IndexFunc(s.Variables, func(v Variable) bool { return len(v.Values) == 0 })
	if s.stuck != none {
		return true
	}
	for c, scope := range s.scopes {
		if !slices.ContainsFunc(scope, func(x int) bool { return !s.placed(x) }) && !s.holds(c) {
			s.arc = Arc{none, none, int32(c)}
			return true
		}
	}
	return false
}

// holds reports whether a constraint allows the values that stand. One that cannot
// tell until more variables are decided holds for now.
func (s *Searcher) holds(c int) bool {
	constraint := &s.Constraints[c]
	s.tuple = s.tuple[:0]
	for _, x := range constraint.Scope {
		if !s.placed(x) && !constraint.Partial {
			return true
		}
		s.tuple = append(s.tuple, s.value[x])
	}
	if s.state.Err != nil {
		return false
	}
	s.state.Checks++
	allowed, err := constraint.Allows(s.tuple)
	s.state.Err = err
	return allowed && err == nil
}

// clash reports whether x = a and y = b break the constraint between two neighbours.
func (s *Searcher) clash(x, a, y, b int) bool {
	s.state.Checks++
	clashes := s.Pairs.Clashes(x, a, y)
	return b == clashes[0] || b == clashes[1] || b == clashes[2]
}

// violation returns a constraint that the value would break. When backjumping it
// is the one whose other variables were all placed soonest, which gives the longest jump.
func (s *Searcher) violation(x, value int) (earliest Arc, found bool) {
	least := len(s.levels)
	enough := func(arc Arc) bool {
		depth := 0
		for y := range s.others(arc) {
			depth = max(depth, s.depth[y])
		}
		if depth < least {
			earliest, least = arc, depth
			found = true
		}
		return !s.switches.Backjump
	}
	for _, y := range s.neighbours[x] {
		if s.placed(y) && s.clash(y, s.value[y], x, value) && enough(Arc{int32(x), int32(y), Pair}) {
			return earliest, true
		}
	}
	for _, c := range s.constraintsOf[x] {
		if !s.supported(c, x, value, nil) && enough(Arc{int32(x), int32(x), int32(c)}) {
			break
		}
	}
	return earliest, found
}

// supported reports whether a constraint can hold with x = value, for some values
// that are left to those of the others that are open.
func (s *Searcher) supported(c, x, value int, others []int) bool {
	s.value[x] = value
	found := s.holds(c) && s.extends(c, others)
	s.value[x] = search.NoValue
	return found
}

func (s *Searcher) extends(c int, others []int) bool {
	for i, y := range others {
		if s.placed(y) {
			continue
		}
		for b := range s.domains[y].All() {
			if s.supported(c, y, b, others[i+1:]) {
				return true
			}
		}
		return false
	}
	return true
}

// enumerable returns the scope of an arc's constraint, or nil if its other open
// variables have too many combinations of values.
func (s *Searcher) enumerable(arc Arc) []int {
	open, combinations := 0, 1
	for y := range s.others(arc) {
		if s.placed(y) {
			continue
		}
		open++
		combinations *= s.domains[y].Count()
		if open > 1 && combinations > MaxCombinations {
			return nil
		}
	}
	return s.scopes[arc.Constraint]
}

// unsupported returns a value in the domain that an arc rules out of its Cell, or
// search.NoValue. Values up to after need no second look.
func (s *Searcher) unsupported(arc Arc, domain Set, after int) int {
	if arc.Constraint == Pair {
		return s.unsupportedInPair(int(arc.Cell), int(arc.Other), domain)
	}
	others := s.enumerable(arc)
	for a := domain.After(after); a != search.NoValue; a = domain.After(a) {
		if !s.supported(int(arc.Constraint), int(arc.Cell), a, others) {
			return a
		}
	}
	return search.NoValue
}

// unsupportedInPair returns a value of x that clashes with every value of y. It
// must clash with the first of them, so there are only a few to look at.
func (s *Searcher) unsupportedInPair(x, y int, domain Set) int {
	first := s.value[y]
	if first == search.NoValue {
		first = s.domains[y].After(0)
	}
	s.state.Checks++
	for _, a := range s.Pairs.Clashes(y, first, x) {
		if domain.Has(a) && (s.placed(y) || s.clashesWithRest(x, a, y, first)) {
			return a
		}
	}
	return search.NoValue
}

func (s *Searcher) clashesWithRest(x, a, y, after int) bool {
	for b := s.domains[y].After(after); b != search.NoValue; b = s.domains[y].After(b) {
		if !s.clash(x, a, y, b) {
			return false
		}
	}
	return true
}
