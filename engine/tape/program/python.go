package program

import (
	"context"
	"embed"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"time"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"backtrack/engine/document"
	"backtrack/engine/tape"
)

//go:embed harness/*.py
var harness embed.FS

//go:embed harness/boot.py
var boot string

// harnessGrace is the time that the harness has to report a time-out before it is killed.
const harnessGrace = 2 * time.Second

// A request asks the harness to run the program on a puzzle.
type request struct {
	Path    string  `json:"path"`
	Source  string  `json:"source"`
	Entry   string  `json:"entry"`
	Seconds float64 `json:"seconds"`
	Queens  bool    `json:"queens"`
	Size    int     `json:"size"`
	Givens  []int   `json:"givens"`
}

// An event is a line from the harness, with one of its fields set.
type event struct {
	Write  *[3]int32   // cell, value (negative to erase it) and stack
	Frame  *tape.Frame // the next stack, counting from 1
	Traits *struct{ Squares, Copies bool }
	End    *end
}

// An end is the last event of a run.
type end struct {
	Ending string // returned, crash, time-out or refused
	Detail string
	Line   int
	Claim  string
	Boards [][]int
	Count  int64
}

func readSource(path string) (string, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return "", err
	}
	source, _, err := transform.String(unicode.BOMOverride(unicode.UTF8.NewDecoder()), string(text))
	return source, err
}

// modules returns the name and text of each module of the harness, after those that it imports.
func modules() [][2]string {
	var list [][2]string
	for _, name := range []string{"forms", "source", "watch", "call", "rehearse", "session"} {
		text, _ := harness.ReadFile("harness/" + name + ".py")
		list = append(list, [2]string{"backtrack_" + name, string(text)})
	}
	return list
}

func (p *Program) startPython(ctx context.Context) error {
	python, err := findPython(ctx)
	if err != nil {
		return err
	}
	cmd := exec.Command(python, "-B", "-X", "utf8", "-c", boot)
	cmd.Dir = filepath.Dir(p.command.Path)
	// Sets of strings then keep their order, so that a run can be repeated.
	cmd.Env = append(cmd.Environ(), "PYTHONHASHSEED=0")
	p.python, err = start(cmd)
	return err
}

func (p *Program) request(doc document.Document) request {
	r := request{
		Path: p.command.Path, Source: p.source, Entry: p.command.Entry, Seconds: p.command.Timeout.Seconds(),
		Queens: doc.Kind == document.Queens, Size: doc.Side(),
	}
	for _, digit := range doc.Sudoku.Givens {
		r.Givens = append(r.Givens, int(digit))
	}
	return r
}

func (p *Program) runPython(ctx context.Context, t *tape.Tape) error {
	fresh := p.python == nil
	if fresh {
		if err := p.startPython(ctx); err != nil {
			return err
		}
	}
	encoder := json.NewEncoder(p.python.input)
	send := func() { // a failure shows as the end of the output
		if fresh {
			_ = encoder.Encode(modules())
		}
		_ = encoder.Encode(p.request(t.Puzzle))
	}
	listener := harnessListener{tape: t, stacks: []tape.Stack{0}}
	err := p.python.converse(ctx, p.command.Timeout+harnessGrace, send, listener.hear)
	if errors.Is(err, io.EOF) {
		err = errors.New("it made Python exit before it had an answer")
	}
	if err != nil {
		p.Close()
		return stopped(t, err, p.command.Timeout)
	}
	return p.finish(t, listener.end)
}

func (p *Program) finish(t *tape.Tape, last end) error {
	t.Line = last.Line
	switch last.Ending {
	case "refused":
		return fmt.Errorf("%s cannot be watched yet. %s", t.Name, printable(last.Detail))
	case "time-out":
		p.Close()
		return stopped(t, errTimeout, p.command.Timeout)
	case "crash":
		crashed(t, last.Detail)
	}
	claims := map[string]tape.Claim{
		"solved": tape.Solved, "unsolvable": tape.Unsolvable, "listed": tape.Listed, "counted": tape.Counted,
	}
	t.Answer = tape.Answer{Claim: claims[last.Claim], Boards: last.Boards, Count: last.Count}
	return nil
}

// A harnessListener puts the events of one run on a tape.
type harnessListener struct {
	tape   *tape.Tape
	stacks []tape.Stack // by the harness's numbers
	end    end
}

func (l *harnessListener) hear(line []byte) (done bool, err error) {
	var e event
	if json.Unmarshal(line, &e) != nil {
		return false, nil // what Python's start-up files print, or a line cut short by a kill
	}
	switch {
	case e.Write != nil:
		value := e.Write[1]
		write := tape.Write{Cell: e.Write[0], Value: max(value, -value), Erase: value < 0}
		write.Stack = l.stack(tape.Stack(e.Write[2]))
		if !l.tape.Add(write) {
			return false, errWrites
		}
	case e.Frame != nil:
		e.Frame.Caller = l.stack(e.Frame.Caller)
		l.stacks = append(l.stacks, l.tape.Intern(*e.Frame))
	case e.Traits != nil:
		l.tape.Squares = e.Traits.Squares
		l.tape.Copies = e.Traits.Copies
	case e.End != nil:
		l.end = *e.End
	}
	return e.End != nil, nil
}

func (l *harnessListener) stack(number tape.Stack) tape.Stack {
	if number < 0 || int(number) >= len(l.stacks) {
		return 0
	}
	return l.stacks[number]
}
