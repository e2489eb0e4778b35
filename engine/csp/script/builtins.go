package script

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"go.starlark.net/starlark"
)

// library returns every name that a file may use but for the three that declare a
// problem. It is a whitelist, so that a later Starlark cannot add a way round the limits.
func library() starlark.StringDict {
	names := starlark.StringDict{"sum": metered(native(sum).builtin("sum"))}
	for name, guard := range guards() {
		names[name] = guard.builtin(name)
	}
	for name := range strings.FieldsSeq("None True False abs bool chr len ord range type") {
		names[name] = starlark.Universe[name]
	}
	for name := range strings.FieldsSeq(
		"all any dict enumerate fail float int list max min repr reversed set sorted str tuple zip") {
		names[name] = metered(starlark.Universe[name].(*starlark.Builtin))
	}
	return names
}

// methods are those that a file may call, each between spaces.
const methods = " add append capitalize clear count difference discard elems endswith extend find format get" +
	" index insert intersection isalnum isalpha isdigit islower issubset issuperset isupper items join keys" +
	" lower lstrip partition pop popitem remove removeprefix removesuffix replace rfind rsplit rstrip" +
	" setdefault split splitlines startswith strip symmetric_difference title union update upper values "

func method(receiver starlark.Value, name string) (starlark.Value, error) {
	if owner, ok := receiver.(starlark.HasAttrs); ok && strings.Contains(methods, " "+name+" ") {
		found, _ := owner.Attr(name)
		if builtin, ok := found.(*starlark.Builtin); ok {
			return metered(builtin).BindReceiver(receiver), nil
		}
	}
	return nil, fmt.Errorf("%s has no method called %s", receiver.Type(), name)
}

// metered returns a builtin that pays for what it reads and makes.
func metered(inner *starlark.Builtin) *starlark.Builtin {
	call := func(
		thread *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, keywords []starlark.Tuple,
	) (starlark.Value, error) {
		m := meterOf(thread)
		if err := m.checkCall(inner, args, keywords); err != nil {
			return nil, err
		}
		result, err := inner.CallInternal(thread, args, meterKeys(inner.Name(), keywords))
		if err != nil {
			return nil, err
		}
		return result, m.payForResult(inner, result)
	}
	return starlark.NewBuiltin(inner.Name(), call)
}

// checkCall refuses a call that would read too much, or whose result can be far larger than its arguments.
func (m *meter) checkCall(f *starlark.Builtin, args starlark.Tuple, keywords []starlark.Tuple) error {
	if f.Name() == "sorted" && len(args) > 1 {
		return errors.New("sorted takes one list: name the others, as in key = len")
	}
	operands := slices.Concat(args, slices.Concat(keywords...))
	items, err := m.read(operands...)
	if err != nil {
		return err
	}
	switch f.Name() {
	case "append", "add", "setdefault":
		return m.spend(4)
	case "extend", "update":
		return m.spend(4 * items)
	case "get", "pop":
		return nil
	case "int":
		if items > maxBits {
			return errBigNumber
		}
	}
	if f.Receiver() == nil {
		return nil
	}
	if _, err := m.read(f.Receiver()); err != nil {
		return err
	}
	text, _ := f.Receiver().(starlark.String)
	switch {
	case f.Name() == "join" && len(args) > 0:
		return checkRepeat(text, starlark.Len(args[0]))
	case f.Name() == "replace" && len(args) > 1:
		old, _ := starlark.AsString(args[0])
		return checkRepeat(args[1], strings.Count(string(text), old))
	case f.Name() == "format":
		return checkProduct(strings.Count(string(text), "{"), items)
	}
	return nil
}

func (m *meter) payForResult(f *starlark.Builtin, result starlark.Value) error {
	switch f.Name() {
	case "get", "pop", "setdefault", "min", "max": // return what there was already
		return nil
	case "enumerate", "zip", "items", "split", "rsplit", "splitlines": // make their elements too
		if err := eachPart(result, m.made); err != nil {
			return err
		}
	}
	return m.made(result)
}

// meterKeys has the keys of a sort weighed, since they are compared out of our sight.
func meterKeys(name string, keywords []starlark.Tuple) []starlark.Tuple {
	if name != "sorted" && name != "min" && name != "max" {
		return keywords
	}
	keywords = slices.Clone(keywords)
	for i, keyword := range keywords {
		if keyword[0] == starlark.String("key") {
			keywords[i] = starlark.Tuple{keyword[0], weighing(keyword[1]).builtin("key")}
		}
	}
	return keywords
}

func weighing(key starlark.Value) native {
	return func(m *meter, args starlark.Tuple) (starlark.Value, error) {
		result, err := starlark.Call(&m.thread, key, args, nil)
		if err == nil {
			_, err = m.read(result)
		}
		return result, err
	}
}

// list returns the elements of an argument, which an error calls by its role.
func (m *meter) list(value starlark.Value, role string) (starlark.Tuple, error) {
	sequence, ok := value.(starlark.Iterable)
	if !ok {
		return nil, fmt.Errorf("%s must be a list, not %s", role, value.Type())
	}
	if _, err := m.read(value); err != nil {
		return nil, err
	}
	return elements(sequence), nil
}
