// Package instant solves and counts a [csp.Problem]'s Constraints without making steps,
// and finds which of them conflict.
//
// It does forward checking. The next variable is the one with the fewest values for
// the dead ends that it has been part of (dom/wdeg), which keeps it to a problem's
// hard part.
package instant

import (
	"context"
	"slices"

	"backtrack/engine/csp"
	"backtrack/engine/search"
)

// A Tally is the number of solutions found, and the first of them: each variable's
// value, from 1.
type Tally struct {
	Count int64
	First []int
}

// Count finds solutions until there are no more or it has reached the limit.
func Count(ctx context.Context, problem *csp.Problem, limit int64) (Tally, error) {
	s := solve(ctx, problem, every(problem), limit)
	return s.Tally, s.err
}

// A solver's domains are sparse sets: the first size values are those that remain,
// so putting back the size puts back the values.
type solver struct {
	Tally
	problem *csp.Problem
	ctx     context.Context
	limit   int64
	err     error

	variables []variable
	open      []int  // for each constraint, how many of its variables have no value
	used      []bool // for each constraint, whether it has ruled anything out
	trail     []shrink
	tuple     []int
}

type variable struct {
	value       int
	domain      []int
	size        int
	weight      int64
	constraints []int
}

// A shrink is the size that a domain had.
type shrink struct{ variable, size int }

// solve searches under some of the problem's constraints.
func solve(ctx context.Context, problem *csp.Problem, constraints []int, limit int64) *solver {
	s := &solver{
		problem: problem, ctx: ctx, limit: limit,
		variables: make([]variable, len(problem.Variables)),
		open:      make([]int, len(problem.Constraints)),
		used:      make([]bool, len(problem.Constraints)),
	}
	for x, declared := range problem.Variables {
		v := &s.variables[x]
		for i := range declared.Values {
			if declared.Given == search.NoValue || declared.Given == i+1 {
				v.domain = append(v.domain, i+1)
			}
		}
		v.size = len(v.domain)
		v.weight = 1
	}
	for _, c := range constraints {
		s.open[c] = len(problem.Constraints[c].Scope)
		for _, x := range problem.Constraints[c].Scope {
			s.variables[x].constraints = append(s.variables[x].constraints, c)
			s.variables[x].weight++
		}
	}
	for _, c := range constraints {
		if s.open[c] == 1 && !s.narrow(c) {
			return s
		}
	}
	s.search(len(s.variables))
	return s
}

func (s *solver) search(undecided int) {
	s.err = s.ctx.Err()
	if undecided == 0 {
		s.found(1)
		return
	}
	v := s.choose()
	values := v.domain[:v.size]
	if s.Count == 0 {
		slices.Sort(values)
	} else if undecided == 1 {
		s.found(int64(v.size))
		return
	}
	for _, c := range v.constraints {
		s.open[c]--
	}
	mark := len(s.trail)
	for i := 0; i < len(values) && s.err == nil && s.Count < s.limit; i++ {
		v.value = values[i]
		if s.lookAhead(v) {
			s.search(undecided - 1)
		}
		for _, was := range slices.Backward(s.trail[mark:]) {
			s.variables[was.variable].size = was.size
		}
		s.trail = s.trail[:mark]
	}
	v.value = search.NoValue
	for _, c := range v.constraints {
		s.open[c]++
	}
}

func (s *solver) found(solutions int64) {
	if s.Count == 0 {
		for _, v := range s.variables {
			s.First = append(s.First, v.value)
		}
	}
	s.Count += min(solutions, s.limit-s.Count)
}

func (s *solver) choose() (best *variable) {
	for x := range s.variables {
		switch v := &s.variables[x]; {
		case v.value != search.NoValue:
		case v.size <= 1:
			return v
		case best == nil || int64(v.size)*best.weight < int64(best.size)*v.weight:
			best = v
		}
	}
	return best
}

func (s *solver) lookAhead(v *variable) bool {
	for _, c := range v.constraints {
		if s.open[c] == 1 && !s.narrow(c) {
			return false
		}
	}
	return true
}

// narrow filters the one open variable of a constraint, and reports whether the search can go on.
func (s *solver) narrow(c int) bool {
	constraint := &s.problem.Constraints[c]
	s.tuple = s.tuple[:0]
	for _, x := range constraint.Scope {
		s.tuple = append(s.tuple, s.variables[x].value)
	}
	place := slices.Index(s.tuple, search.NoValue)
	v := &s.variables[constraint.Scope[place]]
	before := v.size
	s.err = s.ctx.Err()
	for i := before - 1; i >= 0 && s.err == nil; i-- {
		s.tuple[place] = v.domain[i]
		var allowed bool
		allowed, s.err = constraint.Allows(s.tuple)
		if !allowed {
			v.size--
			v.domain[i], v.domain[v.size] = v.domain[v.size], v.domain[i]
		}
	}
	if v.size < before {
		s.used[c] = true
		s.trail = append(s.trail, shrink{constraint.Scope[place], before})
	}
	if v.size == 0 {
		for _, x := range constraint.Scope {
			s.variables[x].weight++
		}
	}
	return v.size > 0 && s.err == nil
}
