package csp

import (
	"backtrack/engine"
	"backtrack/engine/search"
)

// Offers returns the ways to watch a search of a problem.
func Offers(problem *Problem) engine.Offers {
	return engine.OnlyBacktracking(func() search.Rules {
		return &plain{problem, make([]int, len(problem.Variables))}
	})
}

// plain decides the variables in order, and tests each constraint once it is full.
type plain struct {
	*Problem
	values []int
}

func (p *plain) Choose() search.Choice {
	for cell, value := range p.values {
		if value == search.NoValue {
			return search.Choice{Cell: cell}
		}
	}
	return search.Choice{Mode: search.Complete}
}

func (p *plain) Next(cell, after int) int { return (after + 1) % (len(p.Variables[cell].Values) + 1) }
func (p *plain) Place(cell, value int)    { p.values[cell] = value }
func (p *plain) Erase(cell, _ int)        { p.values[cell] = search.NoValue }

func (p *plain) Legal(cell, value int) bool {
	p.Place(cell, value)
	defer p.Erase(cell, value)
	for _, c := range p.Constraints {
		var values []int
		for _, x := range c.Scope {
			if p.values[x] != search.NoValue {
				values = append(values, p.values[x])
			}
		}
		if len(values) == len(c.Scope) {
			if ok, _ := c.Allows(values); !ok {
				return false
			}
		}
	}
	return true
}
