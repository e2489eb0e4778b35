package csp

import (
	"cmp"
	"math"
	"slices"

	"backtrack/engine"
	"backtrack/engine/search"
)

// selectVariable returns the next variable to decide, or none.
func (s *Searcher) selectVariable() int {
	if s.switches.Order == engine.FirstOrder {
		return slices.Index(s.value, search.NoValue)
	}
	best := none
	fewest, highest := math.MaxInt, 0
	for x := range s.value {
		if s.placed(x) {
			continue
		}
		count := s.remaining(x).Count()
		if count > fewest {
			continue
		}
		degree := 0
		if s.switches.Order == engine.MRVDegreeOrder {
			degree = s.degree(x)
		}
		if count < fewest || degree > highest {
			best = x
			fewest, highest = count, degree
		}
	}
	return best
}

// remaining returns the values of an open variable that suit the placements. With
// inference, that is its domain itself.
func (s *Searcher) remaining(x int) Set {
	if s.switches.Inference != engine.NoInference {
		return s.domains[x]
	}
	left := slices.Clone(s.domains[x])
	for _, y := range s.neighbours[x] {
		if !s.placed(y) {
			continue
		}
		s.state.Checks++
		for _, a := range s.Pairs.Clashes(y, s.value[y], x) {
			if left.Has(a) {
				left.remove(a)
			}
		}
	}
	for _, c := range s.constraintsOf[x] {
		for a := range left.All() {
			if !s.supported(c, x, a, nil) {
				left.remove(a)
			}
		}
	}
	return left
}

// degree counts the constraints between x and other open variables.
func (s *Searcher) degree(x int) int {
	open := func(y int) bool { return y != x && !s.placed(y) }
	degree := 0
	for _, y := range s.neighbours[x] {
		if open(y) {
			degree++
		}
	}
	for _, c := range s.constraintsOf[x] {
		if slices.ContainsFunc(s.scopes[c], open) {
			degree++
		}
	}
	return degree
}

// orderValues settles the order in which to try the values of x, unless that is
// the domain's own.
func (s *Searcher) orderValues(x int) {
	if s.switches.Values != engine.LeastConstraining {
		return
	}
	left := make([]Set, len(s.value))
	cost := make([]int, len(s.Variables[x].Values)+1)
	order := slices.Collect(s.domains[x].All())
	if len(order) > 1 {
		for _, value := range order {
			cost[value] = s.ruledOut(x, value, left)
		}
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(cost[a], cost[b]) })
	s.edit(len(s.state.Path)).order = order
}

// ruledOut counts the values that x = value would take from other variables. It
// keeps copies of their remaining values in left, from one call to the next.
func (s *Searcher) ruledOut(x, value int, left []Set) int {
	var lost []Removal
	s.value[x] = value
	for i := 0; ; i++ {
		arc, ok := s.arcAt(x, i)
		if !ok {
			break
		}
		y := int(arc.Cell)
		if s.placed(y) {
			continue
		}
		if left[y] == nil {
			s.value[x] = search.NoValue
			left[y] = slices.Clone(s.remaining(y))
			s.value[x] = value
		}
		for b := s.unsupported(arc, left[y], 0); b != search.NoValue; b = s.unsupported(arc, left[y], b) {
			left[y].remove(b)
			lost = append(lost, Removal{arc, int32(b)})
		}
	}
	s.value[x] = search.NoValue
	putBack(left, lost)
	return len(lost)
}

// nextValue returns the value of x to try after another, or search.NoValue.
func (s *Searcher) nextValue(x, after int) int {
	if s.switches.Values == engine.Ascending {
		return s.domains[x].After(after)
	}
	order := s.levels[len(s.state.Path)].order
	if next := slices.Index(order, after) + 1; next < len(order) {
		return order[next]
	}
	return search.NoValue
}
