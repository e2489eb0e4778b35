package program

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"
	"unicode"

	"github.com/dustin/go-humanize"

	"backtrack/engine/tape"
)

// The reasons to stop a program.
var (
	errTimeout = errors.New("out of time")
	errWrites  = errors.New("too many writes")
	errOutput  = errors.New("too much output")
)

// stopped notes on the tape why its program was stopped. It returns any other error as it is.
func stopped(t *tape.Tape, cause error, timeout time.Duration) error {
	switch {
	case errors.Is(cause, errTimeout):
		t.Ending = tape.TimedOut
		t.Message = fmt.Sprintf("%s was still running after %v, and was stopped%s. "+
			"Look for a loop that never ends, or try an easier puzzle.", t.Name, timeout, onLine(t))
	case errors.Is(cause, errWrites):
		t.Ending = tape.Flooded
		t.Message = fmt.Sprintf("%s was stopped after %s writes to its board. "+
			"Look for a loop that never ends, or try an easier puzzle.", t.Name, humanize.Comma(tape.MaxWrites))
	case errors.Is(cause, errOutput):
		t.Ending = tape.Flooded
		t.Message = t.Name + " printed too much, and was stopped. Look for a print inside a loop."
	case errors.Is(cause, context.Canceled), errors.Is(cause, context.DeadlineExceeded):
		return cause
	case cause != nil:
		crashed(t, cause.Error())
	}
	return nil
}

func crashed(t *tape.Tape, detail string) {
	t.Ending = tape.Crashed
	t.Message = fmt.Sprintf("%s failed%s: %s.", t.Name, onLine(t), printable(strings.TrimRight(detail, ".?")))
}

func onLine(t *tape.Tape) string {
	if t.Line == 0 {
		return ""
	}
	return fmt.Sprintf(" on line %d", t.Line)
}

// printable makes a program's words fit for a message: one short line, with no control characters.
func printable(text string) string {
	const longest = 300
	words := strings.FieldsFunc(text, func(r rune) bool { return r == ' ' || !unicode.IsPrint(r) })
	return fmt.Sprintf("%.*s", longest, strings.Join(words, " "))
}
