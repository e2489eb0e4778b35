// Package script compiles a problem file, which is Starlark with the functions
// variables, all_different and constraint, into a [csp.Problem]. Whatever the file
// says, it runs in bounded time and memory, and can touch nothing outside itself.
package script

import (
	"context"
	"errors"
	"fmt"
	"time"

	"go.starlark.net/resolve"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"backtrack/engine/csp"
)

// The limits of a problem.
const (
	MaxSource      = 256 << 10 // bytes
	MaxVariables   = 1000
	MaxValues      = 1000    // in one domain
	MaxAllValues   = 100_000 // in all domains together
	MaxConstraints = 50_000
	MaxScope       = 100 // variables in one constraint
	MaxName        = 40  // characters in a name or a value
	MaxLabel       = 200 // characters
)

// patience stops a file whose steps are few but slow.
const patience = 5 * time.Second

const endless = "the file runs for too long: is there a loop that never ends?"

// ErrTooLong is the mistake of a text that is past [MaxSource].
var ErrTooLong = fmt.Errorf("the problem is longer than the limit of %d KiB", MaxSource>>10)

// Compile runs a problem file. Its error is the context's or an [*Error], as is that
// of each constraint of the problem. It can take six seconds.
func Compile(ctx context.Context, source string) (*csp.Problem, error) {
	if len(source) > MaxSource {
		return nil, locate(ErrTooLong, 1)
	}
	m := newMeter()
	m.allow(allowance{steps: 10_000_000, read: 50_000_000, made: 4_000_000, tooLong: endless})
	soon, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	defer context.AfterFunc(soon, func() { m.thread.Cancel(endless) })()
	var problem *csp.Problem
	done := make(chan error, 1)
	go func() {
		var err error
		problem, err = run(m, source)
		done <- err
	}()
	var err error
	select {
	case err = <-done:
	case <-ctx.Done():
	case <-time.After(patience + time.Second): // Starlark cannot stop inside a step, such as a set of colliding keys
		err = errors.New(endless)
	}
	switch {
	case ctx.Err() != nil:
		return nil, ctx.Err()
	case err != nil:
		return nil, locate(err, 1)
	}
	return problem, nil
}

func run(m *meter, source string) (*csp.Problem, error) {
	b := newBuilder()
	names := library()
	b.declare(names)
	options := syntax.FileOptions{Set: true, While: true, TopLevelControl: true, GlobalReassign: true}
	file, err := options.Parse("problem", source, 0)
	if err != nil {
		return nil, err
	}
	if err := checkSyntax(file); err != nil {
		return nil, err
	}
	if err := resolve.File(file, names.Has, func(string) bool { return false }); err != nil {
		return nil, err
	}
	file.Stmts = rewriter{}.block(file.Stmts)
	program, err := starlark.FileProgram(file, names.Has)
	if err != nil {
		return nil, err
	}
	b.pinner = newPinner(m, file)
	if _, err := program.Init(&m.thread, names); err != nil {
		return nil, err
	}
	b.closed = true
	if len(b.problem.Variables) == 0 {
		return nil, errors.New(`there are no variables: begin with a line such as variables(["A", "B"], [1, 2, 3])`)
	}
	return b.problem, b.pinner.check()
}
