package format_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"backtrack/engine/document"
	"backtrack/engine/format"
	"backtrack/engine/sudoku"
	"backtrack/engine/sudoku/generate"
)

// A typist writes puzzles down in ways of their own.
type typist struct{ *rand.Rand }

func (t typist) pick(choices ...string) string { return choices[t.IntN(len(choices))] }

func (t typist) title() string {
	return t.pick("", "", "Grid 07\n", "[Hard]\n", "Puzzle 2024-01-12_10-30\n",
		"No. 3 (from the paper)\n", "# 12 givens\n",
		"Sudoku ..........\n", "2024-03-12\n", "INTERMEDIATE\n")
}

// rows returns the cells of each row as numbers.
func (typist) rows(p sudoku.Puzzle, blank string) (rows [][]string) {
	for digits := range slices.Chunk(p.Givens, int(p.Size)) {
		var cells []string
		for _, digit := range digits {
			cell := blank
			if digit != sudoku.Empty {
				cell = strconv.Itoa(int(digit))
			}
			cells = append(cells, cell)
		}
		rows = append(rows, cells)
	}
	return rows
}

func (t typist) grid(p sudoku.Puzzle) string {
	var text strings.Builder
	switch t.IntN(7) {
	case 0:
		return p.Givens.String() + t.pick("", " # easy", ",12") + "\n"
	case 1:
		line := strings.ReplaceAll(p.Givens.String(), ".", t.pick(".", "0", "_"))
		return strings.Join(chunks(line, int(p.Size)), "\n") + "\n"
	case 2:
		between := t.pick(" ", ",", "\t", "; ", " | ")
		label := t.pick("", "", "Row %d: ")
		for i, cells := range t.rows(p, t.pick(".", "0", "-")) {
			text.WriteString(strings.Replace(label, "%d", strconv.Itoa(i+1), 1) + strings.Join(cells, between) + "\n")
		}
	case 3:
		return t.sheet(p)
	case 4:
		var rows []string
		for _, cells := range t.rows(p, t.pick("0", "null")) {
			rows = append(rows, "["+strings.Join(cells, ", ")+"]")
		}
		wrapper := t.pick("[%s]\n", "board = [%s]\n", `{"id": 4, "cells": [%s]}`+"\n")
		return fmt.Sprintf(wrapper, strings.Join(rows, t.pick(", ", ",\n")))
	case 5:
		origin := t.IntN(2)
		pattern := t.pick("%d %d %d\n", "%d,%d,%d\n", "given(%d,%d,%d).\n")
		for cell, digit := range p.Givens {
			if digit != sudoku.Empty {
				at := p.Size.Square(cell)
				fmt.Fprintf(&text, pattern, at.Row+origin, at.Col+origin, digit)
			}
		}
		text.WriteString("0 0 0\n")
	default:
		drawn, _ := format.Append(nil, format.Grid, document.FromSudoku(sudoku.Puzzle{Size: p.Size, Givens: p.Givens}))
		return string(drawn)
	}
	return text.String()
}

// sheet puts a grid among the empty cells of a spreadsheet.
func (t typist) sheet(p sudoku.Puzzle) string {
	comma := t.pick(",", ";", "\t")
	left := t.IntN(4)
	right := t.IntN(4)
	empty := strings.Repeat(comma, left+int(p.Size)+right-1) + "\n"
	text := t.pick("", "Monday"+empty) + strings.Repeat(empty, t.IntN(4))
	for _, cells := range t.rows(p, "") {
		text += strings.Repeat(comma, left) + strings.Join(cells, comma) + strings.Repeat(comma, right) + "\n"
	}
	return text + strings.Repeat(empty, t.IntN(4))
}

func (t typist) cages(p sudoku.Puzzle) string {
	if t.IntN(3) == 0 {
		return t.cageMap(p)
	}
	origin := t.IntN(2)
	cell := t.pick("%d,%d", "(%d, %d)", "%d %d", "r%dc%d", "%d%d", "[%d,%d]")
	pattern := t.pick("SUM CELLS\n", "CELLS = SUM\n", "SUM: CELLS\n",
		"Cage NUMBER: sum SUM, cells CELLS\n", "SUM\nCELLS\n")
	var text strings.Builder
	for i, cage := range p.Clues {
		var cells []string
		for _, index := range cage.Cells {
			cells = append(cells, fmt.Sprintf(cell, p.Size.Square(index).Row+origin, p.Size.Square(index).Col+origin))
		}
		text.WriteString(strings.NewReplacer("SUM", strconv.Itoa(cage.Value), "CELLS", strings.Join(cells, " "),
			"NUMBER", strconv.Itoa(i+1)).Replace(pattern))
	}
	return text.String()
}

func (t typist) cageMap(p sudoku.Puzzle) string {
	lettered, inGrid := t.IntN(2) == 0, t.IntN(2) == 0
	label := func(cage int) string {
		if lettered {
			return string("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"[cage])
		}
		return strconv.Itoa(cage + 1)
	}
	var labels, sums string
	for cell, cage := range p.CageIndex() {
		end, sum := " ", 0
		if (cell+1)%int(p.Size) == 0 {
			end = "\n"
		}
		if cell == p.Clues[cage].Corner() {
			sum = p.Clues[cage].Value
		}
		labels += label(cage) + end
		sums += strconv.Itoa(sum) + end
	}
	if !inGrid {
		sums = ""
		pattern := t.pick("LABEL=SUM ", "LABEL: SUM\n", "SUM ")
		for i, cage := range p.Clues {
			sums += strings.NewReplacer("LABEL", label(i), "SUM", strconv.Itoa(cage.Value)).Replace(pattern)
		}
	}
	return labels + t.pick("\n", "Sums:\n") + sums + "\n"
}

func (t typist) puzzle(p sudoku.Puzzle) string {
	switch {
	case len(p.Clues) == 0:
		return t.grid(p)
	case p.Givens.Filled() == 0:
		return t.cages(p)
	}
	return t.grid(p) + t.pick("\n", "Cages\n") + t.cages(p)
}

// slip drops or doubles a line.
func (t typist) slip(text string) string {
	lines := strings.SplitAfter(text, "\n")
	at := t.IntN(len(lines) - 1)
	switch t.IntN(2) {
	case 0:
		return strings.Join(slices.Delete(lines, at, at+1), "")
	default:
		return strings.Join(slices.Insert(lines, at, lines[at]), "")
	}
}

func somePuzzles(t *testing.T) (puzzles []sudoku.Puzzle) {
	t.Helper()
	for seed := range uint64(12) {
		for _, options := range []generate.Options{
			{Size: 4}, {Size: 6}, {Size: 8}, {Size: 9}, {Size: 9}, {Size: 12}, {Size: 16},
			{Size: 6, Killer: true}, {Size: 9, Killer: true},
		} {
			options.Asymmetric, options.Seed = true, seed
			p, _, err := generate.New(context.Background(), options)
			require.NoError(t, err)
			puzzles = append(puzzles, p)
		}
	}
	return puzzles
}

func canonical(p sudoku.Puzzle) string {
	var cages []string
	for _, cage := range p.Clues {
		cages = append(cages, fmt.Sprint(cage.Value, slices.Sorted(slices.Values(cage.Cells))))
	}
	slices.Sort(cages)
	return fmt.Sprint(p.Givens, cages)
}

func TestAnyLayoutGivesItsPuzzlesOrAnError(t *testing.T) {
	const rounds = 1000
	puzzles, read := somePuzzles(t), 0
	for round := range uint64(rounds) {
		typist := typist{rand.New(rand.NewPCG(round, 12))}
		var text string
		var want, got []string
		for range 1 + typist.IntN(3) {
			p := puzzles[typist.IntN(len(puzzles))]
			text += typist.title() + typist.puzzle(p) + "\n"
			want = append(want, canonical(p))
		}
		docs, err := format.Parse(text)
		if err != nil {
			continue
		}
		for _, doc := range docs {
			got = append(got, canonical(doc.Sudoku))
		}
		assert.Equal(t, want, got, "round %d:\n%s", round, text)
		read++
	}
	require.Greater(t, read, rounds*99/100)
}

// A list of triples or cages is still one with a line less, so this is about grids.
func TestASlipInAGridIsNeverAnotherPuzzle(t *testing.T) {
	puzzles := somePuzzles(t)
	for round := range uint64(600) {
		typist := typist{rand.New(rand.NewPCG(round, 13))}
		p := puzzles[typist.IntN(len(puzzles))]
		p.Clues = nil
		whole := typist.grid(p)
		if strings.HasSuffix(whole, "0 0 0\n") || strings.Contains(whole, ",,") ||
			strings.Contains(whole, ";;") || strings.Contains(whole, "\t\t") {
			continue
		}
		text := typist.slip(whole)
		docs, _ := format.Parse(text)
		for _, doc := range docs {
			assert.Equal(t, p.Givens.String(), doc.Sudoku.Givens.String(), "round %d:\n%s", round, text)
		}
	}
}

func TestALongSheetGivesEveryGrid(t *testing.T) {
	var text strings.Builder
	var want []string
	nines := slices.DeleteFunc(somePuzzles(t), func(p sudoku.Puzzle) bool {
		return p.Size != sudoku.Classic || p.Givens.Filled() < 17
	})
	for i := range 300 {
		givens := nines[i%len(nines)].Givens.String()
		text.WriteString(layout(givens, 9, "", ",", ",,ROW,,,\n") + strings.Repeat(",", 13) + "\n")
		want = append(want, givens)
	}
	docs, err := format.Parse(text.String())
	require.NoError(t, err)
	require.Equal(t, want, lines(docs))
}
