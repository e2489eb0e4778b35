package format

import (
	"errors"
	"io"
	"strings"
)

// A Reader reads puzzles from a stream, in memory that does not grow with
// their number. Forms, sizes and kinds may be mixed.
type Reader struct {
	source  source
	scanner scanner
	err     error

	batch Batch // for Read
	taken int
}

// NewReader returns a reader of UTF-8, or of UTF-16 with a byte order mark.
func NewReader(in io.Reader) *Reader { return &Reader{source: source{in: in}} }

// Read returns the next puzzle, which is the caller's to keep. After a
// [*PuzzleError] reading can go on. Any other error is final: [io.EOF] after
// the last puzzle, [ErrNoPuzzle] if there was none.
func (r *Reader) Read() (Document, error) {
	if r.taken == len(r.batch.Items) {
		r.taken, r.batch.cells = 0, nil
		if err := r.ReadBatch(&r.batch, smallBatch); err != nil {
			return Document{}, err
		}
	}
	item := r.batch.Items[r.taken]
	r.taken++
	return item.Document, item.Err
}

// ReadBatch replaces the batch's content with the next puzzles: at least one,
// and more than limit only if one line completes several. It waits for input
// only while it has none. Its errors are the final ones of [Reader.Read], with
// which it must not be mixed.
func (r *Reader) ReadBatch(batch *Batch, limit int) error {
	batch.Items, batch.cells = batch.Items[:0], batch.cells[:0]
	r.scanner.batch = batch
	defer r.scanner.release()
	for r.err == nil && len(batch.Items) < max(limit, 1) {
		if r.scanner.idle() && r.readPlain(limit) {
			continue
		}
		line, ok := r.source.next()
		switch {
		case ok:
			r.err = r.scanner.scan(r.source.line, string(line))
		case r.source.err != nil:
			r.finish()
		case len(batch.Items) > 0:
			return nil
		default:
			r.source.fill()
		}
	}
	if len(batch.Items) > 0 {
		return nil
	}
	return r.err
}

func (r *Reader) finish() {
	if r.err = r.source.err; errors.Is(r.err, io.EOF) {
		if err := r.scanner.finish(); err != nil {
			r.err = err
		} else if !r.scanner.found {
			r.err = ErrNoPuzzle
		}
	}
}

// Parse reads every puzzle of a paste of up to [MaxPaste] bytes. It returns at
// least one puzzle, or else the first error and none.
func Parse(text string) ([]Document, error) {
	if len(text) > MaxPaste {
		return nil, tooLong("the text", MaxPaste)
	}
	var docs []Document
	for reader := NewReader(strings.NewReader(text)); ; {
		doc, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return docs, nil
		}
		if err != nil {
			return nil, err
		}
		docs = append(docs, doc)
	}
}
