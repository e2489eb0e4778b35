package script

import (
	"errors"
	"fmt"

	"go.starlark.net/starlark"
)

// Starlark counts steps, but one step can copy, compare, hash or print a value of any
// size. So every such step first has its operands weighed, in items: a number, an
// element of a list, or eight bytes of a string.
const (
	maxItems = 100_000 // in one operand or result
	maxDepth = 50      // of lists inside lists
	maxBits  = 256     // in a number

	bytesPerItem = 8
	tableItems   = 32 // the weight of an empty dictionary or set
)

// An allowance is what a file, or one call of a constraint, may use.
type allowance struct {
	steps   uint64
	read    int // items
	made    int // items
	tooLong string
}

var (
	errTooLarge  = fmt.Errorf("this value is too large: the limit is %d items", maxItems)
	errTooDeep   = fmt.Errorf("values are nested deeper than the limit of %d", maxDepth)
	errBigNumber = fmt.Errorf("this number is too large: the limit is %d bits", maxBits)
	errMemory    = errors.New("this uses too much memory: make fewer or smaller lists and strings")
)

// A meter is a Starlark thread and what it has left to use.
type meter struct {
	thread starlark.Thread
	left   allowance
}

const meterKey = "meter"

func newMeter() *meter {
	m := &meter{}
	m.thread.SetLocal(meterKey, m)
	m.thread.OnMaxSteps = func(thread *starlark.Thread) { thread.Cancel(m.left.tooLong) }
	return m
}

func meterOf(thread *starlark.Thread) *meter { return thread.Local(meterKey).(*meter) }

func (m *meter) allow(a allowance) {
	m.left = a
	m.thread.Uncancel()
	m.thread.SetMaxExecutionSteps(m.thread.Steps + a.steps)
}

// read pays for visiting every part of the values, and returns their weight.
func (m *meter) read(values ...starlark.Value) (int, error) {
	items := 0
	for _, value := range values {
		if err := weigh(value, 0, &items); err != nil {
			return 0, err
		}
	}
	m.left.read -= items
	if m.left.read < 0 {
		return 0, errors.New(m.left.tooLong)
	}
	return items, nil
}

// spend pays for new memory.
func (m *meter) spend(items int) error {
	m.left.made -= items
	if m.left.made < 0 {
		return errMemory
	}
	return nil
}

// made pays for a new value whose elements are paid for already.
func (m *meter) made(value starlark.Value) error {
	if number, ok := value.(starlark.Int); ok {
		return checkNumber(number)
	}
	items := ownWeight(value)
	if items > maxItems {
		return errTooLarge
	}
	return m.spend(items + 2)
}

func checkNumber(number starlark.Int) error {
	if _, small := number.Int64(); !small && number.BigInt().BitLen() > maxBits {
		return errBigNumber
	}
	return nil
}

// ownWeight is the weight of a value without what its elements hold.
func ownWeight(value starlark.Value) int {
	switch v := value.(type) {
	case starlark.String:
		return len(v) / bytesPerItem
	case *starlark.Dict, *starlark.Set:
		return tableItems + 2*starlark.Len(v)
	}
	return min(max(starlark.Len(value), 0), maxItems+1)
}

// weigh adds a value's weight to items. A part that is shared counts each time, as it
// does when the value is printed or compared.
func weigh(value starlark.Value, depth int, items *int) error {
	*items += ownWeight(value)
	if *items > maxItems {
		return errTooLarge
	}
	if depth > maxDepth {
		return errTooDeep
	}
	return eachPart(value, func(part starlark.Value) error { return weigh(part, depth+1, items) })
}

// eachPart visits what a list, tuple, set or dictionary holds, up to the first error.
func eachPart(value starlark.Value, visit func(starlark.Value) error) error {
	switch v := value.(type) {
	case *starlark.List, starlark.Tuple:
		list := v.(starlark.Indexable)
		for i := range list.Len() {
			if err := visit(list.Index(i)); err != nil {
				return err
			}
		}
	case *starlark.Set:
		return eachPart(elements(v), visit)
	case *starlark.Dict:
		for _, entry := range v.Items() {
			if err := eachPart(entry, visit); err != nil {
				return err
			}
		}
	}
	return nil
}

func elements(sequence starlark.Iterable) (all starlark.Tuple) {
	for element := range starlark.Elements(sequence) {
		all = append(all, element)
	}
	return all
}

// checkProduct refuses a result that would hold so many copies of so many items.
func checkProduct(copies, items int) error {
	if items > 0 && copies > maxItems/items {
		return errTooLarge
	}
	return nil
}
