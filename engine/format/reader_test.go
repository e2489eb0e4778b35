package format_test

import (
	"errors"
	"fmt"
	"io"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"backtrack/engine/document"
	"backtrack/engine/format"
)

// readAll describes everything that a reader gives, errors too.
func readAll(in io.Reader) (results []string) {
	for reader := format.NewReader(in); ; {
		doc, err := reader.Read()
		results = append(results, fmt.Sprint(doc, err))
		if _, goesOn := errors.AsType[*format.PuzzleError](err); err != nil && !goesOn {
			return results
		}
	}
}

func TestListGoesOnAfterABadPuzzle(t *testing.T) {
	reader := format.NewReader(strings.NewReader(puzzle + "\r\n" + other[1:] + "\r\n" + other + "\r\n"))
	var batch format.Batch
	if err := reader.ReadBatch(&batch, 10); err != nil || len(batch.Items) != 3 {
		t.Fatal(batch, err)
	}
	bad, _ := errors.AsType[*format.PuzzleError](batch.Items[1].Err)
	if last := batch.Items[2]; bad == nil || bad.Line != 2 || last.Line != 3 || last.Sudoku.Givens.String() != other {
		t.Error(batch.Items)
	}
	if err := reader.ReadBatch(&batch, 10); !errors.Is(err, io.EOF) {
		t.Error(err)
	}
}

func TestSolutionIsKnownAcrossBatches(t *testing.T) {
	reader := format.NewReader(strings.NewReader(strings.Repeat(puzzle+"\n"+solution+"\n", 5)))
	var batch format.Batch
	count := 0
	for ; reader.ReadBatch(&batch, 1) == nil; count++ {
		batch.Items[0].Sudoku.Givens[0] = 9 // the memory is the caller's
	}
	if count != 5 {
		t.Errorf("%d puzzles, want 5", count)
	}
}

func TestUTF16(t *testing.T) {
	little := "\xff\xfe" + strings.Join(chunks(puzzle+"\r\n", 1), "\x00") + "\x00"
	big := "\xfe\xff\x00" + strings.Join(chunks(puzzle, 1), "\x00")
	want := readAll(strings.NewReader(puzzle))
	for _, text := range []string{little, big} {
		if got := readAll(iotest.OneByteReader(strings.NewReader(text))); !slices.Equal(got, want) {
			t.Error(got)
		}
	}
}

// Every byte in every place must read the same with and without the fast path,
// which a space before the line turns off.
func TestPlainLinesAcceptOnlyPlainCells(t *testing.T) {
	for _, cell := range []int{0, 7, 8, 72, 73, 79, 80} {
		for b := range 256 {
			text := puzzle[:cell] + string([]byte{byte(b)}) + puzzle[cell+1:] + "\n"
			docs, err := format.Parse(text)
			plain := b == '.' || '0' <= b && b <= '9' || strings.ContainsRune("_-*?xX", rune(b))
			if plain != (err == nil) {
				t.Fatalf("%q: %v", text, err)
			}
			if slow, _ := format.Parse(" " + text); !reflect.DeepEqual(docs, slow) {
				t.Fatalf("%q reads as %v and as %v", text, docs, slow)
			}
		}
	}
}

// endless repeats a text for ever.
type endless struct {
	text string
	at   int
}

func (e *endless) Read(p []byte) (int, error) {
	n := copy(p, e.text[e.at:])
	e.at = (e.at + n) % len(e.text)
	return n, nil
}

func TestLimits(t *testing.T) {
	_, err := format.Parse(strings.Repeat(" ", format.MaxPaste+1))
	if err == nil || !strings.Contains(err.Error(), "32 MiB") {
		t.Error(err)
	}
	stretch := strings.Repeat("1", 1<<16)
	for _, in := range []io.Reader{
		&endless{text: stretch},
		io.MultiReader(strings.NewReader(`{"a":`+"\n"), &endless{text: stretch + "\n"}),
		strings.NewReader("https://f-puzzles.com/?load=" + lzBomb()),
	} {
		if _, err := format.NewReader(in).Read(); err == nil || !strings.Contains(err.Error(), "limit of 16 MiB") {
			t.Error(err)
		}
	}
}

// lzBomb packs one character, and then asks again and again for the entry
// that is being made, which is one longer each time.
func lzBomb() string {
	stream := []byte("00" + "10000110")
	for code := 4; code < 7000; code++ {
		for rest := code; rest > 0; rest >>= 1 {
			stream = append(stream, '0'+byte(rest&1))
		}
	}
	var text strings.Builder
	for _, six := range chunks(string(stream), 6) {
		var n int
		_, _ = fmt.Sscanf(six, "%b", &n)
		text.WriteByte("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"[n])
	}
	return text.String()
}

func TestPlainListAllocatesNothing(t *testing.T) {
	reader := format.NewReader(&endless{text: strings.Repeat(puzzle+"\n", 4000)})
	var batch format.Batch
	read := func() {
		if err := reader.ReadBatch(&batch, 1000); err != nil {
			t.Fatal(err)
		}
	}
	for range 20 {
		read()
	}
	if n := testing.AllocsPerRun(20, read); n != 0 {
		t.Errorf("%v allocations for each batch", n)
	}
}

// A trickle gives a byte at a time, but never stops at the end of a line, where the
// reader would answer what it has.
type trickle struct{ text string }

func (t *trickle) Read(p []byte) (int, error) {
	if t.text == "" {
		return 0, io.EOF
	}
	ends := len(t.text) - len(strings.TrimLeft(t.text, "\r\n"))
	n := copy(p, t.text[:min(ends+1, len(t.text))])
	t.text = t.text[n:]
	return n, nil
}

// FuzzRead checks that no text crashes the reader, that the result does not
// depend on how the text arrives, and that whatever is read can be kept.
func FuzzRead(f *testing.F) {
	for _, c := range readables() {
		f.Add(c.text)
	}
	for text := range unreadables() {
		f.Add(text)
	}
	for _, kind := range []document.Kind{document.Sudoku, document.Killer, document.Queens} {
		f.Add(version1(f, kind))
	}
	f.Add("2x2k:a3n,l____________,10c10c10c10c")
	f.Add("a<0<0000000`" + strings.Repeat("0", 69))
	f.Add("killersudoku.htm?bd=" + strings.Repeat("1", 81) + ",45" + strings.Repeat("00", 80))
	f.Fuzz(func(t *testing.T, text string) {
		whole := readAll(strings.NewReader(text))
		trickled := readAll(&trickle{text})
		if !slices.Equal(whole, trickled) && !strings.Contains(text, "\x00") {
			t.Fatalf("at once: %v\nbyte by byte: %v", whole, trickled)
		}
		docs, _ := format.Parse(text)
		for _, doc := range docs {
			saved, err := format.Append(nil, format.Backtrack, doc)
			again, _ := format.Parse(string(saved))
			if err != nil || len(again) != 1 || !again[0].Sudoku.Equal(doc.Sudoku) && doc.Kind != document.Queens {
				t.Fatalf("%+v, %v, was saved as %s", doc, err, saved)
			}
		}
	})
}

// BenchmarkList reads and writes a list. An operation is one puzzle.
func BenchmarkList(b *testing.B) {
	for _, c := range []struct{ name, text string }{
		{"plain", puzzle + "\n"},
		{"solutions", puzzle + "," + solution + "\n"},
		{"rated", "0000183b305c " + puzzle + " 1.2\n"},
		{"grids", "Grid 01\n" + rows(puzzle, "0", "")},
		{"csv", rows(puzzle, "", ",") + "\n"},
	} {
		b.Run(c.name, func(b *testing.B) {
			reader := format.NewReader(&endless{text: strings.Repeat(c.text, 4000)})
			var batch format.Batch
			var text []byte
			b.ReportAllocs()
			for done := 0; done < b.N; done += len(batch.Items) {
				if err := reader.ReadBatch(&batch, 1024); err != nil {
					b.Fatal(err)
				}
				text = text[:0]
				for i := range batch.Items {
					text = append(format.AppendLine(text, batch.Items[i].Sudoku.Givens), '\n')
				}
			}
		})
	}
}
