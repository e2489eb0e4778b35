package format

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"backtrack/engine/document"
	"backtrack/engine/sudoku"
)

// findSolo reads a game id of Simon Tatham's Solo, such as "3x3:a3_8_4c9…".
func findSolo(text string) []part {
	id, _, _ := strings.Cut(withoutComment(text), " ")
	end := strings.IndexAny(id, ":#")
	if end < 0 || !isDigit(id[0]) || end == len(id)-1 {
		return nil
	}
	options := strings.TrimLeft(id[:end], digitChars)
	height, _ := strconv.Atoi(strings.TrimSuffix(id[:end], options))
	width := 0
	if len(options) > 1 && options[0] == 'x' && isDigit(options[1]) {
		width, options = int(options[1]-'0'), options[2:]
	}
	switch {
	case width == 0 && !strings.HasPrefix(options, "j") || height < 1 || height > int(sudoku.MaxSize):
		return nil
	case id[end] == '#':
		err := errors.New("this Solo id is a random seed, not a puzzle: copy the id with a colon in it")
		return one(document.Document{}, err)
	case strings.Contains(options, "j"):
		return one(document.Document{}, unknownRule("jigsaw regions"))
	case strings.Contains(strings.ReplaceAll(options, "dx", ""), "x"):
		return one(document.Document{}, unknownRule("diagonals"))
	case !strings.ContainsAny(id[end:], "_abcdefghijklmnopqrstuvwyz"):
		return nil // a label before a run
	}
	size := sudoku.Size(height * width)
	if rows, _ := size.Box(); !size.Valid() || rows != height {
		return one(document.Document{}, tallBoxes(height, width))
	}
	return one(readSolo(size, strings.Contains(options, "k"), strings.Split(id[end+1:], ",")))
}

func readSolo(size sudoku.Size, killer bool, parts []string) (document.Document, error) {
	if killer && len(parts) != 3 || !killer && len(parts) != 1 {
		return document.Document{}, errors.New("a Solo id has its givens and, for a killer, walls and sums, " +
			"parted by commas")
	}
	givens, err := soloNumbers(size, parts[0])
	if err != nil {
		return document.Document{}, err
	}
	p := sudoku.New(size)
	for cell, given := range givens {
		p.Givens[cell] = sudoku.Digit(given)
	}
	if !killer {
		return document.FromSudoku(p), nil
	}
	sums, err := soloNumbers(size, parts[2])
	if err != nil {
		return document.Document{}, err
	}
	n := int(size)
	open, ok := soloWalls(parts[1], 2*n*(n-1))
	if !ok {
		return document.Document{}, errors.New("the walls of the Solo id do not fit its grid")
	}
	return withAreas(p, sums, func(a, b int) bool {
		if b == a+1 {
			return open[a/n*(n-1)+a%n]
		}
		return open[n*(n-1)+a%n*(n-1)+a/n]
	})
}

// soloNumbers reads a number for each cell. A letter skips 1 to 26 cells.
func soloNumbers(size sudoku.Size, text string) (numbers []int, _ error) {
	for text != "" && len(numbers) <= 2*size.Cells() {
		length := max(1, len(text)-len(strings.TrimLeft(text, digitChars)))
		number, err := strconv.ParseUint(text[:length], 10, 8)
		switch c := text[0]; {
		case err == nil:
			numbers = append(numbers, int(number))
		case 'a' <= c && c <= 'z':
			numbers = append(numbers, make([]int, c-'a'+1)...)
		case c != '_':
			return nil, fmt.Errorf("%.12q cannot be part of a Solo id", text[:length])
		}
		text = text[length:]
	}
	if len(numbers) != size.Cells() {
		return nil, wrongCount(len(numbers), size)
	}
	return numbers, nil
}

// soloWalls reads whether each edge between two cells is open: those along the
// rows first, then those down the columns. A letter is 1 to 25 open edges and
// a wall; z is 25 with no wall. One more wall closes the list.
func soloWalls(text string, edges int) (open []bool, ok bool) {
	for _, c := range text {
		if c != '_' && (c < 'a' || c > 'z') || len(open) > edges {
			return nil, false
		}
		for range min(c-'a'+1, 25) {
			open = append(open, true)
		}
		if c != 'z' {
			open = append(open, false)
		}
	}
	return open, len(open) == edges+1
}
