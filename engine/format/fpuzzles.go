package format

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"backtrack/engine"
	"backtrack/engine/sudoku"
)

// An fpuzzle is the part of an f-puzzles document that Backtrack can solve.
type fpuzzle struct {
	Title   string
	Ruleset string
	Size    sudoku.Size
	Grid    [][]struct {
		Value            sudoku.Digit
		Given            bool
		Region           *int
		GivenPencilMarks []int
	}
	KillerCage []struct {
		Cells []engine.Square
		Value json.RawMessage // a number, quoted or not
	}
}

func unpackFPuzzles(packed string) (Document, error) {
	data, err := unpackLZString(parameter(packed))
	if err != nil {
		return Document{}, err
	}
	return decodeFPuzzles([]byte(data))
}

func decodeFPuzzles(data []byte) (Document, error) {
	var keys map[string]json.RawMessage
	var f fpuzzle
	err := json.Unmarshal(data, &keys)
	if err == nil {
		err = json.Unmarshal(data, &f)
	}
	if err != nil {
		return Document{}, fmt.Errorf("the f-puzzles data is damaged: %w", err)
	}
	rules := otherRules(keys)
	if len(rules) == 0 {
		rules = statedRules(f.Ruleset)
	}
	if len(rules) > 0 {
		return Document{}, unknownRule(strings.Join(rules, ", "))
	}
	if err := checkSize(f.Size); err != nil {
		return Document{}, err
	}
	doc := Document{Title: f.Title, Sudoku: sudoku.New(f.Size)}
	if err := f.readGrid(&doc); err != nil {
		return Document{}, err
	}
	for _, cage := range f.KillerCage {
		cells, err := cellsOn(f.Size, cage.Cells...)
		if err != nil {
			return Document{}, err
		}
		label := strings.TrimPrefix(strings.Trim(string(cage.Value), `" `), "null")
		sum, err := strconv.ParseUint(label, 10, 16)
		if err != nil && label != "" {
			return Document{}, unknownRule(fmt.Sprintf("a cage marked %.20q", label))
		}
		slices.Sort(cells)
		doc.Kind, doc.Sudoku.Cages = Killer, append(doc.Sudoku.Cages, sudoku.Cage{Cells: cells, Sum: int(sum)})
	}
	return doc, nil
}

// otherRules names every key in use that is not known to be harmless. Drawings
// count, since setters use them for rules that f-puzzles lacks.
func otherRules(keys map[string]json.RawMessage) (rules []string) {
	for _, key := range slices.Sorted(maps.Keys(keys)) {
		switch key {
		case "size", "grid", "killercage", "title", "author", "ruleset", "solution",
			"disabledlogic", "truecandidatesoptions", "highlightConflicts":
		default:
			if !slices.Contains([]string{"false", "null", "[]", `""`}, withoutSpaces(string(keys[key]))) {
				rules = append(rules, fmt.Sprintf("%.40q", key))
			}
		}
	}
	return rules
}

func (f fpuzzle) readGrid(doc *Document) error {
	n := int(f.Size)
	if len(f.Grid) != n {
		return fmt.Errorf("%s, expected %d", counted(len(f.Grid), "row"), n)
	}
	layout := f.Size.Layout()
	for r, cells := range f.Grid {
		if len(cells) != n {
			return fmt.Errorf("row %d has %s, expected %d", r+1, counted(len(cells), "cell"), n)
		}
		for c, square := range cells {
			switch cell := r*n + c; {
			case square.Region != nil && *square.Region != layout.Units[layout.UnitsOf[cell][sudoku.Box]].Index:
				return unknownRule("irregular regions")
			case len(square.GivenPencilMarks) > 0:
				return unknownRule("given pencil marks")
			case square.Given:
				doc.Sudoku.Givens[cell] = square.Value
			case square.Value != sudoku.Empty:
				doc.enter(cell, square.Value)
			}
		}
	}
	return nil
}
