package collection_test

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"backtrack/engine"
	"backtrack/engine/document"
	"backtrack/engine/document/collection"
	"backtrack/engine/enginetest"
	"backtrack/engine/format"
	"backtrack/engine/sudoku"
)

func Example() {
	puzzles, _ := collection.Read(context.Background(), strings.NewReader("1234341221434...\n11..............\n"))
	answers := collection.NewAnswers(puzzles)
	_ = answers.Solve(context.Background(), 2)
	_ = answers.Write(os.Stdout)
	// Output:
	// 1234341221434321	unique
	// -	none
}

func read(tb testing.TB, text string) *collection.List {
	tb.Helper()
	l, err := collection.Read(tb.Context(), strings.NewReader(text))
	if err != nil {
		tb.Fatal(err)
	}
	return l
}

func TestEveryLineGetsItsOwnResult(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	lines := make([]string, 3000)
	for i := range lines {
		lines[i] = enginetest.RandomSudoku(rng, sudoku.Classic, 40, false).Givens.String()
		if i%700 == 0 || i == len(lines)-1 {
			lines[i] = lines[i][1:]
		} else if i%1100 == 0 {
			lines[i] = enginetest.RandomSudoku(rng, 16, 100, false).Givens.String()
		}
	}
	l := read(t, strings.Join(lines, "\n"))
	if len(l.Faults) != 6 || !strings.HasPrefix(l.Faults[1].Err.Error(), "line 701:") {
		t.Fatalf("the faults are %v", l.Faults)
	}
	answers, out := collection.NewAnswers(l), &strings.Builder{}
	if answers.Write(&strings.Builder{}) == nil {
		t.Error("wrote results before there were any")
	}
	if err := errors.Join(answers.Solve(t.Context(), 3), answers.Write(out)); err != nil {
		t.Fatal(err)
	}
	results := slices.Collect(strings.Lines(out.String()))
	for i, line := range lines {
		grid, _, _ := strings.Cut(results[i], "\t")
		if len(line) == 80 && results[i] == "-\tinvalid\n" {
			continue
		}
		alone, _ := sudoku.First(t.Context(), enginetest.Sudoku(t, line))
		if alone == nil && results[i] == "-\tnone\n" {
			continue
		}
		if err := enginetest.CheckSudoku(enginetest.Sudoku(t, line), enginetest.Sudoku(t, grid).Givens); err != nil {
			t.Fatalf("line %d: %v", i+1, err)
		}
	}
}

func TestHardPuzzlesDoNotHoldUpTheRest(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	var text strings.Builder
	for range 6 { // loosely caged 16×16 Killers with no givens
		hard := document.FromSudoku(enginetest.RandomSudoku(rng, 16, 256, true))
		if err := format.Write(&text, format.Backtrack, hard); err != nil {
			t.Fatal(err)
		}
	}
	fmt.Fprintln(&text, "11..............")
	answers := collection.NewAnswers(read(t, text.String()))
	ctx, cancel := context.WithCancel(t.Context())
	done := make(chan error, 1)
	go func() { done <- answers.Solve(ctx, 1) }()
	enginetest.Until(t, "the last verdict", func() bool { return answers.Tally(6, 7)[engine.None] > 0 })
	cancel()
	if err := enginetest.Receive(t, done); err == nil {
		t.Skip("the solver found none of these hard")
	}
	if answers.Tally(0, 6).Known() == 6 {
		t.Error("the last puzzle waited for all the others")
	}
}

func TestTooManyAreRefused(t *testing.T) {
	line := "1" + strings.Repeat(".", 80) + "\n"
	_, err := collection.Read(t.Context(), &endless{text: strings.Repeat(line, 1000)})
	if !errors.Is(err, collection.ErrTooMany) {
		t.Errorf("got %v", err)
	}
}

type endless struct {
	text string
	at   int
}

func (e *endless) Read(p []byte) (int, error) {
	n := copy(p, e.text[e.at:])
	e.at = (e.at + n) % len(e.text)
	return n, nil
}

func BenchmarkList(b *testing.B) {
	for _, times := range []int{1, 10} {
		text := strings.Repeat(enginetest.Text(b, "sudoku/17-clue.txt"), times)
		l := read(b, text)
		b.Run(fmt.Sprint("read/", l.Len()), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				read(b, text)
			}
		})
		b.Run(fmt.Sprint("solve/", l.Len()), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				_ = collection.NewAnswers(l).Solve(b.Context(), 1)
			}
		})
	}
}
