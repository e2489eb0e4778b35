// Package demo makes the lesson's boards: each reads a puzzle from text and is a
// board.Subject, so that the usual transport, counters and tree can show it.
package demo

import (
	"backtrack/engine/board"
	"backtrack/engine/document"
	"backtrack/engine/format"
	"fmt"
	"strings"
)

// maxInput is far more than any puzzle within its own limits needs.
const maxInput = 4000

// A Kind is a sort of puzzle. The zero Kind is any that package format reads.
type Kind string

// Read returns the board that a text describes, with a bug in its solver if one is
// named. Its errors are written for the reader of the lesson.
func Read(kind Kind, text string, bug Bug) (board.Subject, error) {
	if len(text) > maxInput {
		return nil, fmt.Errorf("it is over %d characters long", maxInput)
	}
	text = strings.TrimPrefix(text, "\ufeff")
	switch kind {
	case "":
		return readDocument(text, bug)
	case "maze":
		return readMaze(text), nil
	case "subsets":
		return readSubsets(text)
	case "permutations":
		return readPermutations(text)
	case "combination":
		return readCombination(text)
	case "words":
		return readWords(text)
	case "colouring":
		return readMap(text)
	case "toggles":
		return readToggles(text)
	default:
		return nil, fmt.Errorf("unknown kind %q", kind)
	}
}

func readDocument(text string, bug Bug) (board.Subject, error) {
	docs, err := format.Parse(text)
	if err != nil {
		return nil, err
	}
	subject := docs[0].Unplayed().Subject(document.Solution{})
	if grid, ok := subject.(board.Sudoku); ok {
		return bug.plant(grid)
	}
	return subject, nil
}
