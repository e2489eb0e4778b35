// Package tape holds the recording of somebody's own solver. A tape plays like
// any strategy, and its referee finds the first wrong step.
package tape

import (
	"slices"

	"backtrack/engine/document"
)

// MaxWrites is the most writes that a tape holds.
const MaxWrites = 2_000_000

// MaxBoards is the most boards that an answer holds.
const MaxBoards = 1000

// A Tape is one run of a program on one puzzle. It must not change once it is played.
type Tape struct {
	Puzzle document.Document // a Sudoku or queens, with no player's work
	Name   string            // the program's file, without its folder
	Source string            // its text, or "" if there is none to show

	Writes []Write
	Frames []Frame // see [Stack]
	// Squares says that a queens program keeps a grid, so that a second queen in a
	// row joins the first. Otherwise a write replaces what its cell held.
	Squares bool
	// Copies says that the program worked on copies of the board, so that some
	// writes are the differences between one copy and the next.
	Copies bool

	Answer  Answer
	Ending  Ending
	Message string // whole sentences on any Ending but Returned
	Line    int    // where the program crashed or was stopped, from 1, or 0

	stacks map[Frame]Stack
}

// A Write is one change to the program's board. In a Sudoku, Cell counts from 0 in
// reading order and Value is the digit. For queens, Cell is the row from 0 and
// Value the column from 1. Value is as the program wrote it, even if out of range.
type Write struct {
	Cell, Value int32
	// Erase says that Value was taken out. A Value of 0 is whatever the cell held.
	Erase bool
	Stack Stack
}

// A Stack is a call stack: the index in [Tape.Frames] of its innermost frame, plus 1.
// The zero Stack is empty.
type Stack int32

// A Frame is a call in progress.
type Frame struct {
	Caller   Stack
	Function string
	Line     int // from 1
}

// An Answer is what the program had to show when it ended.
type Answer struct {
	Claim Claim
	// Boards are the boards that it returned or printed, or else the one that it left.
	// Each has a value for every cell, as in a [Write], and 0 where it is empty.
	Boards [][]int
	Count  int64 // if the Claim is Counted
}

// A Claim is what a program says of its puzzle.
type Claim uint8

// The claims.
const (
	Silent     Claim = iota // it returned nothing, so its board speaks for it
	Solved                  // it returned true, or a board
	Unsolvable              // it returned false
	Listed                  // it returned a list of solutions, which may be empty
	Counted                 // it returned the number of solutions
)

// An Ending is how a run ended.
type Ending uint8

// The endings.
const (
	Returned Ending = iota // by itself, with an Answer
	Crashed
	TimedOut
	Flooded // it made more than MaxWrites, or printed too much
)

// String returns the word that reports use for the ending.
func (e Ending) String() string { return [...]string{"returned", "crash", "time-out", "flood"}[e] }

// Add records a write, and reports whether there was room for it.
func (t *Tape) Add(write Write) bool {
	if len(t.Writes) >= MaxWrites {
		return false
	}
	t.Writes = append(t.Writes, write)
	return true
}

// Intern returns the stack whose innermost frame is the given one. Equal frames
// give equal stacks.
func (t *Tape) Intern(frame Frame) Stack {
	if stack, known := t.stacks[frame]; known {
		return stack
	}
	if t.stacks == nil {
		t.stacks = map[Frame]Stack{}
	}
	t.Frames = append(t.Frames, frame)
	t.stacks[frame] = Stack(len(t.Frames))
	return Stack(len(t.Frames))
}

// LineOf returns the line that a stack's innermost frame is on, from 1, or 0.
func (t *Tape) LineOf(stack Stack) int {
	if stack == 0 {
		return 0
	}
	return t.Frames[stack-1].Line
}

// Calls returns the frames of a stack, outermost first.
func (t *Tape) Calls(stack Stack) []Frame {
	var calls []Frame
	for ; stack != 0; stack = t.Frames[stack-1].Caller {
		calls = append(calls, t.Frames[stack-1])
	}
	slices.Reverse(calls)
	return calls
}
