package format

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"backtrack/engine"
	"backtrack/engine/document"
	"backtrack/engine/internal/jsonkey"
	"backtrack/engine/sudoku"
)

// An fpuzzle is the part of an f-puzzles document that Backtrack can solve.
type fpuzzle struct {
	Title      string
	Ruleset    string
	Size       sudoku.Size
	Grid       [][]fpuzzleCell
	KillerCage []fpuzzleCage
	Cage       []fpuzzleCage // drawings, in which SudokuPad also keeps facts such as "rules: …"
}

type fpuzzleCell struct {
	Value            sudoku.Digit
	Given            bool
	Region           json.RawMessage // absent for the usual box, and null for none
	GivenPencilMarks []int
	Colour           json.RawMessage `json:"c"`
}

type fpuzzleCage struct {
	Cells []engine.Square
	Value json.RawMessage // a number or text
}

func (c fpuzzleCage) label() string { return strings.TrimSpace(gjson.ParseBytes(c.Value).String()) }

var (
	cageFact = pattern(`(?is)^(title|author|rules|solution|` +
		`msgcorrect|msgincorrect|msgvalid|msginvalid|msgunknown):\s*(.*)$`)
	fogCage = pattern(`(?i)^(fow|foglight)$`)
)

func (c fpuzzleCage) isHarmless() bool {
	return cageFact().MatchString(c.label()) || fogCage().MatchString(c.label())
}

func isFPuzzlesGrid(grid gjson.Result) bool { return grid.Get("0.0").IsObject() || grid.Raw == "[]" }

func unpackFPuzzles(packed string) part {
	data, err := unpackLZString(parameter(packed))
	if err != nil {
		return wholePart(document.Document{}, err)
	}
	return fpuzzlesPart(data)
}

// fpuzzlesPart reads a puzzle. Rules in words cannot be read, so one that has any is
// trusted only if the known rules settle it, in the way that the setter stored.
func fpuzzlesPart(text string) part {
	var f fpuzzle
	if err := json.Unmarshal([]byte(text), &f); err != nil {
		return wholePart(document.Document{}, fmt.Errorf("the f-puzzles data is damaged: %w", err))
	}
	all := gjson.Parse(text)
	p := wholePart(f.document(all))
	if p.Err != nil || p.Validate() != nil {
		return p
	}
	facts := f.facts(all)
	p.Title, p.Words = facts["title"], facts["rules"]
	stored := storedSolution(f.Size, facts["solution"])
	if p.Words == "" && stored == nil {
		return p
	}
	answer := solve(p.Sudoku)
	agrees := answer.Verdict == engine.Unique
	for cell, digit := range stored {
		agrees = agrees && (digit == sudoku.Empty || digit == answer.Solution[cell])
	}
	if !agrees {
		p.Err = needsRule(answer.Verdict, p.Words)
	}
	return p
}

// facts returns the title, rules and solution, from whichever place holds them.
func (f fpuzzle) facts(all gjson.Result) map[string]string {
	facts := map[string]string{"title": f.Title, "rules": f.Ruleset, "solution": all.Get("solution").String()}
	for name, value := range all.Get("metadata").ForEach {
		if facts[name.Str] == "" {
			facts[name.Str] = value.String()
		}
	}
	for _, cage := range slices.Concat(f.Cage, f.KillerCage) {
		if fact := cageFact().FindStringSubmatch(cage.label()); fact != nil && facts[strings.ToLower(fact[1])] == "" {
			facts[strings.ToLower(fact[1])] = fact[2]
		}
	}
	facts["rules"] = strings.TrimSpace(facts["rules"])
	return facts
}

// storedSolution reads a list or a string of digits, which may have blanks. It is nil if
// there is none.
func storedSolution(size sudoku.Size, text string) sudoku.Grid {
	cells := strings.Split(text, "")
	if list := gjson.Parse(text); list.IsArray() {
		cells = nil
		for _, cell := range list.ForEach {
			cells = append(cells, cell.String())
		}
	}
	if len(cells) != size.Cells() {
		return nil
	}
	doc, _, err := decode(size, cells)
	if err != nil || doc.Sudoku.Givens.Filled() == 0 {
		return nil
	}
	return doc.Sudoku.Givens
}

func (f fpuzzle) document(all gjson.Result) (document.Document, error) {
	if key, found := jsonkey.Repeated(all); found {
		return document.Document{}, fmt.Errorf("the f-puzzles data has the key %.40q twice", key)
	}
	if rules := f.otherRules(all); len(rules) > 0 {
		return document.Document{}, unknownRule(strings.Join(rules, ", "))
	}
	if err := f.Size.Validate(); err != nil {
		return document.Document{}, err
	}
	doc := document.Document{Sudoku: sudoku.New(f.Size)}
	if err := f.readGrid(&doc); err != nil {
		return document.Document{}, err
	}
	for _, cage := range slices.DeleteFunc(slices.Clone(f.KillerCage), fpuzzleCage.isHarmless) {
		cells, err := f.Size.Number(cage.Cells...)
		if err != nil {
			return document.Document{}, err
		}
		sum, err := strconv.ParseUint(cage.label(), 10, 16)
		if err != nil && cage.label() != "" {
			return document.Document{}, unknownRule(fmt.Sprintf("a cage marked %.20q", cage.label()))
		}
		slices.Sort(cells)
		doc.Kind = document.Killer
		doc.Sudoku.Clues = append(doc.Sudoku.Clues, sudoku.Clue{Kind: sudoku.Cage, Cells: cells, Value: int(sum)})
	}
	return doc, nil
}

// otherRules names every key in use that is not known to be harmless. Drawings
// count, since setters use them for rules that f-puzzles lacks.
func (f fpuzzle) otherRules(all gjson.Result) (rules []string) {
	drawn := slices.ContainsFunc(f.Cage, func(cage fpuzzleCage) bool { return !cage.isHarmless() })
	for key, value := range all.ForEach {
		switch key.Str {
		case "size", "grid", "killercage", "title", "author", "ruleset", "solution", "metadata", "fogofwar", "foglight",
			"triggereffect", "disabledlogic", "truecandidatesoptions", "highlightConflicts":
		default:
			if inUse(value) && (key.Str != "cage" || drawn) {
				rules = append(rules, fmt.Sprintf("%.40q", key.Str))
			}
		}
	}
	for key, value := range all.Get("metadata").ForEach {
		if (namesRule(key.Str) || key.Str == "norowcol") && inUse(value) {
			rules = append(rules, fmt.Sprintf("%.40q", key.Str))
		}
	}
	slices.Sort(rules)
	return rules
}

func (f fpuzzle) readGrid(doc *document.Document) error {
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
			cell := r*n + c
			if err := square.otherRule(layout.Units[layout.UnitsOf[cell][sudoku.Box]].Index); err != nil {
				return err
			}
			if square.Given {
				doc.Sudoku.Givens[cell] = square.Value
			} else if square.Value != sudoku.Empty {
				enter(doc, cell, square.Value)
			}
		}
	}
	return nil
}

func (c fpuzzleCell) otherRule(box int) error {
	colour := strings.ToLower(gjson.ParseBytes(c.Colour).String())
	switch {
	case string(c.Region) == "null":
		return unknownRule("cells in no box")
	case c.Region != nil && string(c.Region) != strconv.Itoa(box):
		return unknownRule("irregular regions")
	case len(c.GivenPencilMarks) > 0:
		return errCandidates
	case !slices.Contains([]string{"", "0", "#fff", "#ffffff"}, colour):
		return unknownRule("coloured cells")
	}
	return nil
}

// ErrNeedsRule is wrapped by the error for a puzzle that the known rules do not settle
// as its setter meant. Its [Item] still holds the puzzle, to be shown but not answered.
var ErrNeedsRule = errors.New("the puzzle seems to need a rule that Backtrack lacks")

func needsRule(verdict engine.Verdict, words string) error {
	finding := map[engine.Verdict]string{
		engine.None:     "no solution",
		engine.Unique:   "another solution than the setter's",
		engine.Multiple: "no single solution",
	}[verdict]
	err := fmt.Errorf("%w: the known rules give it %s", ErrNeedsRule, finding)
	if words == "" {
		return err
	}
	return fmt.Errorf("%w. %s", err, SetterSays(words))
}

// SetterSays returns the sentence that quotes a puzzle's rules in words, on one line.
func SetterSays(words string) string {
	return fmt.Sprintf("The setter's rules: %.1000q", strings.Join(strings.Fields(words), " "))
}
