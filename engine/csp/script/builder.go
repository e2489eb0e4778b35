package script

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"go.starlark.net/starlark"

	"backtrack/engine/csp"
)

// A builder gathers the problem that a running file declares.
type builder struct {
	problem *csp.Problem
	closed  bool // the file has ended, and only its constraints still run
	pinner  *pinner

	index   map[string]int // of each variable
	domains []domain
	numbers map[string]int // of each distinct value, by how Starlark writes it
	values  int            // in all domains
	cached  int            // answers that the constraints have room for
	meters  *sync.Pool
}

// A domain is a variable's values as a constraint gets them, and numbers that are the
// same for equal values of any variables.
type domain struct {
	values  starlark.Tuple
	numbers []int
}

func newBuilder() *builder {
	return &builder{
		problem: &csp.Problem{}, index: map[string]int{}, numbers: map[string]int{},
		meters: &sync.Pool{New: func() any { return newMeter() }},
	}
}

// declare adds the three functions that build a problem.
func (b *builder) declare(names starlark.StringDict) {
	add := func(name string, build func(*meter, []starlark.Value) error, parameters ...string) {
		names[name] = starlark.NewBuiltin(name, func(
			thread *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, keywords []starlark.Tuple,
		) (starlark.Value, error) {
			if b.closed {
				return nil, fmt.Errorf("a constraint cannot call %s", name)
			}
			given := make([]starlark.Value, len(parameters))
			var pairs []any
			for i, parameter := range parameters {
				pairs = append(pairs, parameter, &given[i])
			}
			if err := starlark.UnpackArgs(name, args, keywords, pairs...); err != nil {
				return nil, err
			}
			return starlark.None, build(meterOf(thread), given)
		})
	}
	add("variables", b.variables, "names", "domain")
	add("all_different", b.allDifferent, "names", "label?")
	add("constraint", b.constraint, "function", "names", "label?")
}

// wordOf returns the text of a name or a value.
func wordOf(value starlark.Value, role string) (string, error) {
	text, isString := starlark.AsString(value)
	if _, isNumber := value.(starlark.Int); isNumber {
		text = value.String()
	} else if !isString {
		return "", fmt.Errorf("a %s must be a string or a whole number, not %s", role, value.Type())
	}
	if text == "" {
		return "", fmt.Errorf("a %s cannot be empty", role)
	}
	return text, checkText(text, role, MaxName)
}

func checkText(text, role string, limit int) error {
	if utf8.RuneCountInString(text) > limit {
		return fmt.Errorf("a %s is longer than the limit of %d characters", role, limit)
	}
	if !utf8.ValidString(text) || strings.ContainsFunc(text, unicode.IsControl) {
		return fmt.Errorf("the %s %q is not one line of text", role, text)
	}
	return nil
}

// words returns a list's elements and their texts, which must all differ.
func words(m *meter, list starlark.Value, role string, limit int) (starlark.Tuple, []string, error) {
	if _, isString := list.(starlark.String); !isString && starlark.Len(list) > limit {
		return nil, nil, fmt.Errorf("there are more %ss here than the limit of %d", role, limit)
	}
	values, err := m.list(list, "the "+role+"s")
	if err != nil {
		return nil, nil, err
	}
	texts := make([]string, len(values))
	seen := map[string]bool{}
	for i, value := range values {
		texts[i], err = wordOf(value, role)
		if err != nil {
			return nil, nil, err
		}
		if seen[texts[i]] {
			return nil, nil, fmt.Errorf("the %s %s is in the list twice", role, texts[i])
		}
		seen[texts[i]] = true
	}
	return values, texts, nil
}

func (b *builder) variables(m *meter, args []starlark.Value) error {
	_, names, nameErr := words(m, args[0], "name", MaxVariables)
	values, texts, valueErr := words(m, args[1], "value", MaxValues)
	b.values += len(names) * len(values)
	switch err := cmp.Or(nameErr, valueErr); {
	case err != nil || len(names) == 0:
		return err
	case len(values) == 0:
		return errors.New("a variable needs at least one value")
	case len(b.domains)+len(names) > MaxVariables:
		return fmt.Errorf("there are more variables than the limit of %d", MaxVariables)
	case b.values > MaxAllValues:
		return fmt.Errorf("the domains together have more values than the limit of %d", MaxAllValues)
	}
	d := domain{values: values}
	for _, value := range values {
		written := value.String()
		b.numbers[written] = cmp.Or(b.numbers[written], len(b.numbers)+1)
		d.numbers = append(d.numbers, b.numbers[written])
	}
	for _, name := range names {
		if _, taken := b.index[name]; taken {
			return fmt.Errorf("there is already a variable called %s", name)
		}
		if strings.Contains(name, "=") || strings.ContainsFunc(name, unicode.IsSpace) {
			return fmt.Errorf("the name %q cannot have a space or = in it", name)
		}
		b.index[name] = len(b.domains)
		b.domains = append(b.domains, d)
		b.problem.Variables = append(b.problem.Variables, csp.Variable{Name: name, Values: texts})
	}
	return nil
}

func (b *builder) scope(m *meter, list starlark.Value, limit int) (scope []int, _ error) {
	_, names, err := words(m, list, "name", limit)
	for _, name := range names {
		variable, known := b.index[name]
		if !known {
			return nil, fmt.Errorf("no variable is called %s: declare it first, with variables", name)
		}
		scope = append(scope, variable)
	}
	return scope, err
}

// labelOf returns a label argument, or "" if there is none.
func labelOf(value starlark.Value) (string, error) {
	label, isString := starlark.AsString(value)
	if value != nil && !isString {
		return "", fmt.Errorf("a label must be a string, not %s", value.Type())
	}
	return label, checkText(label, "label", MaxLabel)
}

func (b *builder) add(c csp.Constraint) error {
	if len(b.problem.Constraints) == MaxConstraints {
		return fmt.Errorf("there are more constraints than the limit of %d", MaxConstraints)
	}
	b.problem.Constraints = append(b.problem.Constraints, c)
	return nil
}

func (b *builder) allDifferent(m *meter, args []starlark.Value) error {
	scope, scopeErr := b.scope(m, args[0], MaxVariables)
	label, labelErr := labelOf(args[1])
	if err := cmp.Or(scopeErr, labelErr); err != nil {
		return err
	}
	for i, x := range scope {
		for _, y := range scope[i+1:] {
			first, second := b.domains[x].numbers, b.domains[y].numbers
			differ := func(values []int) (bool, error) { return first[values[0]-1] != second[values[1]-1], nil }
			err := b.add(csp.Constraint{
				Scope: []int{x, y}, Label: cmp.Or(label, "they must differ"), Allows: differ, Group: scope,
			})
			if err != nil {
				return err
			}
		}
	}
	return nil
}

func (b *builder) constraint(m *meter, args []starlark.Value) error {
	function := args[0]
	if _, ok := function.(starlark.Callable); !ok {
		return fmt.Errorf("a constraint begins with a function, such as lambda a, b: a != b, not %s", function.Type())
	}
	scope, scopeErr := b.scope(m, args[1], MaxScope)
	label, labelErr := labelOf(args[2])
	line := lastLine(m.thread.CallStack())
	err := cmp.Or(scopeErr, labelErr, checkArity(function, len(scope)), b.pinner.freeze(function, line))
	if err != nil {
		return err
	}
	t := &test{function: function, line: line, meters: b.meters}
	for _, variable := range scope {
		t.variables = append(t.variables, b.problem.Variables[variable])
		t.domains = append(t.domains, b.domains[variable].values)
	}
	b.cached += t.reserve(maxAllCached - b.cached)
	label = cmp.Or(label, fmt.Sprint("the constraint on line ", line))
	return b.add(csp.Constraint{Scope: slices.Clip(scope), Label: label, Allows: t.allows})
}

func checkArity(function starlark.Value, variables int) error {
	if variables == 0 {
		return errors.New("a constraint needs at least one variable")
	}
	f, ok := function.(*starlark.Function)
	if !ok {
		return nil
	}
	most := f.NumParams() - f.NumKwonlyParams()
	if f.HasVarargs() {
		most--
	}
	fewest := most
	for fewest > 0 && f.ParamDefault(fewest-1) != nil {
		fewest--
	}
	if variables < fewest || variables > most && !f.HasVarargs() {
		return fmt.Errorf("the function and the list do not match: it takes %d, and the list has %d",
			fewest, variables)
	}
	return nil
}
