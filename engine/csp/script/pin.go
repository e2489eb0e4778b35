package script

import (
	"fmt"
	"maps"
	"slices"

	"go.starlark.net/resolve"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// A pinner makes sure that a constraint means for ever what it meant when it was
// declared. It freezes the lists that the function can reach, which also lets several
// searches call it at once, and remembers the value of each variable that it reads.
type pinner struct {
	meter   *meter
	globals map[syntax.Position][]string // that the function at each position reads
	seen    map[starlark.Value]bool
	entered map[*starlark.Function]bool
	pins    []pin
}

// A pin is a function's outer variables when a constraint first reached it.
type pin struct {
	function *starlark.Function
	line     int
	was      starlark.StringDict
}

func newPinner(m *meter, resolved *syntax.File) *pinner {
	p := &pinner{meter: m, globals: map[syntax.Position][]string{}, seen: map[starlark.Value]bool{}}
	p.entered = map[*starlark.Function]bool{}
	note := func(at syntax.Position, body syntax.Node) {
		eachName(body, func(name *syntax.Ident, binding *resolve.Binding) {
			if binding.Scope == resolve.Global && !slices.Contains(p.globals[at], name.Name) {
				p.globals[at] = append(p.globals[at], name.Name)
			}
		})
	}
	syntax.Walk(resolved, func(node syntax.Node) bool {
		switch n := node.(type) {
		case *syntax.LambdaExpr:
			note(n.Lambda, n.Body)
		case *syntax.DefStmt:
			for _, statement := range n.Body {
				note(n.Def, statement)
			}
		}
		return true
	})
	return p
}

// outer returns the variables from outside that a function reads. One with no value yet is nil.
func (p *pinner) outer(f *starlark.Function) starlark.StringDict {
	values := starlark.StringDict{}
	if names := p.globals[f.Position()]; len(names) > 0 {
		globals := f.Globals()
		for _, name := range names {
			values[name] = globals[name]
		}
	}
	for i := range f.NumFreeVars() {
		binding, value := f.FreeVar(i)
		values[binding.Name] = value
	}
	return values
}

// pin walks all that freezing the value would, so that no cycle or blow-up reaches Freeze.
func (p *pinner) pin(value starlark.Value, line, depth int) error {
	if depth > maxDepth {
		return errTooDeep
	}
	parts := value
	switch value.(type) {
	case starlark.Tuple, *starlark.Function, *starlark.Builtin: // Freeze enters these each time
	case *starlark.List, *starlark.Dict, *starlark.Set:
		if p.seen[value] {
			return nil
		}
		p.seen[value] = true
	default:
		return nil
	}
	switch v := value.(type) {
	case *starlark.Builtin:
		parts = starlark.Tuple{v.Receiver()}
	case *starlark.Function:
		if p.entered[v] {
			return fmt.Errorf("function %s called recursively", v.Name())
		}
		p.entered[v] = true
		defer delete(p.entered, v)
		was := p.outer(v)
		if !p.seen[v] {
			p.seen[v] = true
			p.pins = append(p.pins, pin{function: v, line: line, was: was})
		}
		reached := slices.Collect(maps.Values(was))
		for i := range v.NumParams() {
			reached = append(reached, v.ParamDefault(i))
		}
		parts = starlark.Tuple(reached)
	}
	if err := p.meter.spend(ownWeight(parts) + 1); err != nil {
		return err
	}
	return eachPart(parts, func(part starlark.Value) error { return p.pin(part, line, depth+1) })
}

// freeze pins a constraint's function, and then freezes all that it newly reaches.
func (p *pinner) freeze(function starlark.Value, line int) error {
	before := len(p.pins)
	if err := p.pin(function, line, 0); err != nil {
		return err
	}
	function.Freeze()
	for _, pin := range p.pins[before:] {
		for _, value := range pin.was {
			if value != nil {
				value.Freeze()
			}
		}
	}
	return nil
}

// check refuses a file in which a pinned variable has ended with another value.
func (p *pinner) check() error {
	for _, pin := range p.pins {
		now := p.outer(pin.function)
		for _, name := range pin.was.Keys() {
			if !identical(pin.was[name], now[name]) {
				return &Error{Line: pin.line, Message: fmt.Sprintf(
					"this constraint reads %s, which is set again later: give that value a name of its own", name)}
			}
		}
	}
	return nil
}

func identical(a, b starlark.Value) bool {
	first, isTuple := a.(starlark.Tuple)
	if !isTuple {
		return a == b
	}
	second, isTuple := b.(starlark.Tuple)
	return isTuple && slices.EqualFunc(first, second, identical)
}
