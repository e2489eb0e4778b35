package script

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"

	"go.starlark.net/resolve"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// An Error is a mistake in a problem file.
type Error struct {
	Line    int // from 1
	Message string
}

func (e *Error) Error() string { return fmt.Sprintf("line %d: %s", e.Line, e.Message) }

func errorAt(at syntax.Position, message string) *Error {
	return &Error{Line: max(int(at.Line), 1), Message: message}
}

// locate turns an error of Starlark's into one of ours. The line is for an error that has none.
func locate(err error, line int) *Error {
	if located, ok := errors.AsType[*Error](err); ok {
		return located
	}
	if wrong, ok := errors.AsType[syntax.Error](err); ok {
		return errorAt(wrong.Pos, plainly(wrong.Msg))
	}
	if list, ok := errors.AsType[resolve.ErrorList](err); ok {
		return errorAt(list[0].Pos, plainly(list[0].Msg))
	}
	if failed, ok := errors.AsType[*starlark.EvalError](err); ok {
		line = cmp.Or(lastLine(failed.CallStack), line)
	}
	return &Error{Line: line, Message: plainly(err.Error())}
}

// lastLine returns the line of the innermost call that is in the file, or 0.
func lastLine(stack starlark.CallStack) int {
	for _, frame := range slices.Backward(stack) {
		if frame.Pos.Line > 0 {
			return int(frame.Pos.Line)
		}
	}
	return 0
}

// plainly rewords the messages that a newcomer meets most.
func plainly(message string) string {
	message = fmt.Sprintf("%.300s", message)
	for _, rewording := range [][2]string{
		{`^Starlark computation cancelled: `, ""},
		{`^undefined: (\S+)`, "nothing is called $1"},
		{`^\w+ variable (\S+) referenced before assignment`, "$1 is used before it has a value"},
		{`^got '?\*\*'?, want.*`, "there is no ** operator: multiply instead"},
		{`^got (import|from|class), want.*`, "there is no $1 in a problem file"},
		{
			`^got string literal, want.*`,
			"a string cannot come here: is a comma missing, or is it an f-string? Join strings with +",
		},
		{`^keyword argument must have form.*`, "= cannot come here: write == to compare"},
		{`^got (.*), want primary expression`, "expected a value, but found $1"},
		{`^got (.*), want (.*)`, "expected $2, but found $1"},
		{`^unexpected (newline|EOF) in string`, "a string has no closing quote"},
		{`^(\S+) does not associate with (\S+).*`, "comparisons cannot be chained: write a $1 b and b $2 c"},
		{`^unknown binary op: (\S+) (.+) (\S+)`, "$2 does not work between $1 and $3"},
		{`^floored division by zero`, "division by zero"},
		{`^(.*)string value is not iterable`, `${1}a string is not a list: "abc".elems() gives its letters`},
		{`^.*frozen (list|hash table).*`, "a list or dictionary that a constraint reads cannot change: use a copy"},
		{`^function (\S+) called recursively`, "$1 calls itself, which is not allowed: use a loop"},
	} {
		if pattern := regexp.MustCompile(rewording[0]); pattern.MatchString(message) {
			return pattern.ReplaceAllString(message, rewording[1])
		}
	}
	return message
}
