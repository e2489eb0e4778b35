package program

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"

	"backtrack/engine"
	"backtrack/engine/document"
	"backtrack/engine/sudoku"
	"backtrack/engine/tape"
)

func (p *Program) runProtocol(ctx context.Context, t *tape.Tape) error {
	cmd := exec.Command(p.command.Path)
	cmd.Dir = filepath.Dir(p.command.Path)
	process, err := start(cmd)
	if err != nil {
		return fmt.Errorf("%s is neither a .py file nor a program that can be started: "+
			"compile it, or make it executable (%w)", t.Name, err)
	}
	defer process.stop()
	t.Squares = t.Puzzle.Kind == document.Queens
	question := t.Puzzle.Sudoku.Givens.String()
	if t.Squares {
		question = strconv.Itoa(t.Puzzle.Side())
	}
	send := func() { // a program need not read its input
		fmt.Fprintln(process.input, question)
		process.input.Close()
	}
	listener := protocolListener{tape: t}
	err = process.converse(ctx, p.command.Timeout, send, listener.hear)
	if !errors.Is(err, io.EOF) {
		return stopped(t, err, p.command.Timeout)
	}
	if len(t.Writes) == 0 && t.Answer.Claim == tape.Silent {
		return fmt.Errorf("%s printed no step and no answer: "+
			"have it print lines such as “place r1c3 4” and “erase r1c3”, then its answer", t.Name)
	}
	return nil
}

// A protocolListener puts a program's lines on a tape.
type protocolListener struct {
	tape    *tape.Tape
	ignored int // bytes of lines that are no steps
}

func (l *protocolListener) hear(line []byte) (done bool, err error) {
	text := strings.TrimSpace(string(line))
	words := strings.Fields(text)
	if len(words) > 0 && (words[0] == "place" || words[0] == "erase") {
		write, ok := l.parseWrite(words)
		switch {
		case !ok:
			return false, fmt.Errorf("it printed “%.40s”, which is no step on this board. A step reads like “%s”",
				text, l.example())
		case !l.tape.Add(write):
			return false, errWrites
		}
		return false, nil
	}
	l.ignored += len(line) + 1
	if l.ignored > maxOutput {
		return false, errOutput
	}
	answer := &l.tape.Answer
	if strings.EqualFold(text, "none") || strings.EqualFold(text, "no solution") {
		answer.Claim = tape.Unsolvable
	} else if board := l.parseBoard(text); board != nil && len(answer.Boards) < tape.MaxBoards {
		answer.Claim = tape.Solved
		answer.Boards = append(answer.Boards, board)
	}
	return false, nil
}

func (l *protocolListener) queens() bool { return l.tape.Puzzle.Kind == document.Queens }

func (l *protocolListener) example() string {
	if l.queens() {
		return "place r1c3” or “erase r1c3"
	}
	return "place r1c3 4” or “erase r1c3"
}

func (l *protocolListener) parseWrite(words []string) (write tape.Write, ok bool) {
	side := l.tape.Puzzle.Side()
	var square engine.Square
	if len(words) < 2 || len(words) > 3 || square.UnmarshalText([]byte(words[1])) != nil {
		return write, false
	}
	if min(square.Row, square.Col) < 0 || max(square.Row, square.Col) >= side {
		return write, false
	}
	write.Erase = words[0] == "erase"
	if l.queens() {
		write.Cell = int32(square.Row)
		write.Value = int32(square.Col + 1)
		return write, true
	}
	write.Cell = int32(square.Row*side + square.Col)
	if write.Erase {
		return write, true
	}
	digit, err := strconv.ParseUint(words[len(words)-1], 10, 8)
	write.Value = int32(digit)
	return write, err == nil && digit > 0
}

// parseBoard reads a grid on one line, or each row's column from 1. It returns nil for any other line.
func (l *protocolListener) parseBoard(text string) []int {
	side := l.tape.Puzzle.Side()
	var board []int
	if !l.queens() {
		if len(text) != side*side {
			return nil
		}
		grid, err := sudoku.Parse(text)
		if err != nil {
			return nil
		}
		for _, digit := range grid.Givens {
			board = append(board, int(digit))
		}
		return board
	}
	for word := range strings.FieldsSeq(text) {
		col, err := strconv.Atoi(word)
		if err != nil || col < 0 || col > side {
			return nil
		}
		board = append(board, col)
	}
	if len(board) != side {
		return nil
	}
	return board
}
