package script

import (
	"errors"
	"fmt"
	"strings"
	"sync"
	"sync/atomic"

	"go.starlark.net/starlark"

	"backtrack/engine/csp"
)

// A search asks a constraint the same thing again and again, so its answers are kept,
// in two bits each.
const (
	maxCached    = 1 << 20 // answers of one constraint
	maxAllCached = 1 << 26

	knownBit       = 1
	allowedBit     = 2
	answersPerWord = 16
)

// A test is a constraint's function.
type test struct {
	function  starlark.Value
	line      int
	variables []csp.Variable
	domains   []starlark.Tuple
	meters    *sync.Pool
	answers   []atomic.Uint32 // nil if there would be too many
}

// reserve makes a place for every answer if they fit the room, and returns the room taken.
func (t *test) reserve(room int) int {
	combinations := 1
	for _, domain := range t.domains {
		combinations *= len(domain)
		if combinations > min(room, maxCached) {
			return 0
		}
	}
	t.answers = make([]atomic.Uint32, combinations/answersPerWord+1)
	return combinations
}

func (t *test) allows(values []int) (bool, error) {
	if t.answers == nil {
		return t.ask(values)
	}
	index := 0
	for i, value := range values {
		index = index*len(t.domains[i]) + value - 1
	}
	word := &t.answers[index/answersPerWord]
	shift := 2 * (index % answersPerWord)
	if answer := word.Load() >> shift; answer&knownBit != 0 {
		return answer&allowedBit != 0, nil
	}
	allowed, err := t.ask(values)
	if allowed {
		word.Or((knownBit | allowedBit) << shift)
	} else if err == nil {
		word.Or(knownBit << shift)
	}
	return allowed, err
}

// ask calls the function.
func (t *test) ask(values []int) (bool, error) {
	m := t.meters.Get().(*meter)
	defer t.meters.Put(m)
	m.allow(allowance{steps: 20_000, read: 200_000, made: 200_000, tooLong: "the constraint takes too long"})
	args := make(starlark.Tuple, len(values))
	for i, value := range values {
		args[i] = t.domains[i][value-1]
	}
	result, err := starlark.Call(&m.thread, t.function, args, nil)
	if err == nil && result == starlark.None {
		err = errors.New("the constraint returns nothing: it must return True or False")
	}
	if err != nil {
		return false, t.blame(err, values)
	}
	return bool(result.Truth()), nil
}

// blame adds to an error the values that brought it about.
func (t *test) blame(err error, values []int) error {
	var pairs []string
	for i, variable := range t.variables {
		pairs = append(pairs, variable.Name+"="+variable.Values[values[i]-1])
	}
	located := locate(err, t.line)
	located.Message += fmt.Sprintf(" (with %.200s)", strings.Join(pairs, " "))
	return located
}
