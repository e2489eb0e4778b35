package demo

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// fields splits text at spaces, line ends and separating punctuation, and drops
// the brackets and quotes of a list that was pasted from code.
func fields(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool {
		return unicode.IsSpace(r) || strings.ContainsRune(",:;="+wrapping, r)
	})
}

// wrapping is what code puts round a list or its items.
const wrapping = `[]{}()"'“”`

// phrases splits text at commas, semicolons and line ends. Each part has single
// spaces, and no wrapping.
func phrases(text string) (all []string) {
	for part := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune(",;\n", r) }) {
		part = strings.Trim(strings.Join(strings.Fields(part), " "), wrapping+" ")
		if part != "" {
			all = append(all, part)
		}
	}
	return all
}

// readItems reads a list of different names. Spaces divide them only if nothing else does.
func readItems(text string, most int) ([]string, error) {
	items := phrases(text)
	if len(items) == 1 {
		items = fields(text)
	}
	if len(items) < 1 || len(items) > most {
		return nil, fmt.Errorf("there are %d items, and there must be 1 to %d", len(items), most)
	}
	for i, item := range items {
		if err := checkName(item); err != nil {
			return nil, err
		}
		if slices.Index(items, item) != i {
			return nil, fmt.Errorf("“%s” is there twice", item)
		}
	}
	return items, nil
}

// lines returns the fields of each line that has any.
func lines(text string) (all [][]string) {
	for line := range strings.Lines(text) {
		if words := fields(line); len(words) > 0 {
			all = append(all, words)
		}
	}
	return all
}

// capitals joins words and returns their letters in upper case.
func capitals(words []string) ([]rune, error) {
	letters := []rune(strings.ToUpper(strings.Join(words, "")))
	for _, letter := range letters {
		if !unicode.IsLetter(letter) {
			return nil, fmt.Errorf("“%c” is not a letter", letter)
		}
	}
	return letters, nil
}

// readGrid reads rows of letters, all of one width and at most side by side.
func readGrid(rows [][]string, side int) (grid []rune, width int, err error) {
	if len(rows) == 0 {
		return nil, 0, errors.New("there are no rows of letters under the first line")
	}
	for i, row := range rows {
		letters, err := capitals(row)
		if i == 0 {
			width = len(letters)
		}
		switch {
		case err != nil:
			return nil, 0, err
		case len(letters) != width:
			return nil, 0, fmt.Errorf("row %d is %d long, but row 1 is %d", i+1, len(letters), width)
		case max(width, len(rows)) > side:
			return nil, 0, fmt.Errorf("the grid is %d×%d, and the limit is %d×%[3]d", width, len(rows), side)
		}
		grid = append(grid, letters...)
	}
	return grid, width, nil
}
