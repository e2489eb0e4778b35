package technique_test

import (
	"context"
	"errors"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"backtrack/engine/enginetest"
	"backtrack/engine/sudoku"
	"backtrack/engine/sudoku/technique"
)

const (
	wikipedia = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
	inkala    = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."
	twoWays   = "349618572782359...651742389273895...195476238864231957527164893918523764436987125"
)

func TestRate(t *testing.T) {
	for line, want := range map[string]technique.Technique{wikipedia: technique.BoxSingle, inkala: technique.Guess} {
		if got, err := technique.Rate(t.Context(), enginetest.Sudoku(t, line)); got != want || err != nil {
			t.Errorf("%s needs %v, %v; want %v", line, got, err, want)
		}
	}
}

func TestOnlyAUniquePuzzleHasALevel(t *testing.T) {
	wrongSum := enginetest.Sudoku(t, wikipedia)
	wrongSum.Clues = []sudoku.Clue{{Kind: sudoku.Cage, Cells: []int{2, 3}, Value: 11}}
	for _, p := range []sudoku.Puzzle{
		sudoku.New(9), enginetest.Sudoku(t, twoWays), enginetest.Sudoku(t, "55"+wikipedia[2:]), wrongSum,
	} {
		if _, err := technique.Rate(t.Context(), p); !errors.Is(err, technique.ErrNoLevel) {
			t.Errorf("%v: got %v", p, err)
		}
	}
}

func TestCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	p := enginetest.Sudoku(t, inkala)
	_, rateErr := technique.Rate(ctx, p)
	_, hintErr := technique.Hint(ctx, p, nil)
	if !errors.Is(rateErr, context.Canceled) || !errors.Is(hintErr, context.Canceled) {
		t.Errorf("got %v and %v", rateErr, hintErr)
	}
}

func TestLevelText(t *testing.T) {
	for _, level := range technique.Levels(9, false) {
		text, _ := level.MarshalText()
		var back technique.Level
		if err := back.UnmarshalText([]byte(strings.ToUpper(string(text)))); err != nil || back != level {
			t.Errorf("%v came back as %v, %v", level, back, err)
		}
	}
	if err := new(technique.Level).UnmarshalText([]byte("evil")); err == nil {
		t.Error("evil is not a level")
	}
}

func TestAgreesWithSudokuExplainer(t *testing.T) {
	var ratings, levels, techniques []float64
	for _, line := range enginetest.Lines(t, "sudoku/rated.txt") {
		fields := strings.Fields(line)
		rating, _ := strconv.ParseFloat(fields[2], 64)
		hardest, err := technique.Rate(t.Context(), enginetest.Sudoku(t, fields[1]))
		if err != nil {
			t.Fatal(err)
		}
		ratings = append(ratings, rating)
		levels = append(levels, float64(hardest.Level()))
		techniques = append(techniques, float64(hardest))
	}
	byLevel := spearman(ratings, levels)
	byTechnique := spearman(ratings, techniques)
	t.Logf("rank correlation: %.3f by level, %.3f by technique", byLevel, byTechnique)
	if byLevel < 0.85 || byTechnique < 0.95 {
		t.Error("too low")
	}
}

// spearman gives tied values the mean of their ranks.
func spearman(xs, ys []float64) float64 {
	centred := func(values []float64) (ranks []float64) {
		sorted := slices.Sorted(slices.Values(values))
		for _, v := range values {
			first, _ := slices.BinarySearch(sorted, v)
			end, _ := slices.BinarySearch(sorted, v+0.01)
			ranks = append(ranks, float64(first+end-len(values))/2)
		}
		return ranks
	}
	var xy, xx, yy float64
	ys = centred(ys)
	for i, x := range centred(xs) {
		xy += x * ys[i]
		xx += x * x
		yy += ys[i] * ys[i]
	}
	return xy / math.Sqrt(xx*yy)
}

func BenchmarkRate(b *testing.B) {
	lines := enginetest.Lines(b, "sudoku/rated.txt")
	for i := 0; b.Loop(); i++ {
		p := enginetest.Sudoku(b, strings.Fields(lines[i%len(lines)])[1])
		if _, err := technique.Rate(b.Context(), p); err != nil {
			b.Fatal(err)
		}
	}
}
