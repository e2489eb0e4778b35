package exercise

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"backtrack/engine/board"
	"backtrack/engine/document"
	"backtrack/engine/export"
	"backtrack/engine/format/save"
	"backtrack/engine/picture"
	"backtrack/engine/picture/pdf"
)

// DefaultTitle heads a sheet that has no title.
const DefaultTitle = "Backtracking exercises"

// A Sheet is the first exercises of a seed's [Series], one to a page.
type Sheet struct {
	Title string
	Seed  uint64
	Count int
	Paper export.Paper
}

// Write writes the sheet as a PDF, and saves its key at a path unless that is "".
func (sh Sheet) Write(ctx context.Context, w io.Writer, keyPath string) error {
	series, err := Series(ctx, sh.Seed, sh.Count)
	if err != nil {
		return err
	}
	if err := sh.pdf(w, series, false); err != nil || keyPath == "" {
		return err
	}
	return save.File(keyPath, func(w io.Writer) error { return cmp.Or(sh.pdf(w, series, true), ctx.Err()) })
}

// CheckPaths refuses to let a sheet and its key be one file. Names that differ only
// in letter case are one file on some systems.
func CheckPaths(sheet, key string) error {
	sameName := strings.EqualFold(filepath.Base(sheet), filepath.Base(key))
	if sameFile(sheet, key) || sameName && sameFile(filepath.Dir(sheet), filepath.Dir(key)) {
		return errors.New("the key needs a file of its own, apart from the sheet")
	}
	return nil
}

func sameFile(a, b string) bool {
	first, _ := os.Stat(a) // nil, and so like no file, if it is missing
	second, _ := os.Stat(b)
	return os.SameFile(first, second)
}

// pdf writes the questions, or their key. Only the key tells the seed, since
// whoever has that can make the key.
func (sh Sheet) pdf(w io.Writer, series []Exercise, key bool) error {
	title, corner := cmp.Or(sh.Title, DefaultTitle), "Name "+strings.Repeat("_", 30)
	if key {
		title, corner = "Key: "+title, fmt.Sprint("Seed ", sh.Seed)
	}
	file := pdf.New(title)
	for i, e := range series {
		s, body := sh.Paper.Page(title, corner)
		e.draw(s, body, i+1, key)
		file.Add(s)
	}
	return file.Write(w)
}

// draw adds the question beside its board, and below them the answer or room for it.
func (e Exercise) draw(s *picture.Scene, body picture.Rect, number int, key bool) {
	const boardSide, questionHeight, gap = 200, 256, 18
	r := e.Kind.recipe()
	head, body := body.CutTop(28)
	pen := picture.Pen{Face: picture.Bold, Size: 14, Color: s.Palette.Ink}
	s.Text(fmt.Sprintf("%d. %s", number, r.title), head.At(0, 0.3), pen)
	question, answer := body.CutTop(questionHeight)
	text, figure := question.CutLeft(question.W - boardSide)
	text.W -= gap
	r.drawQuestion(s, text)
	square, caption := figure.CutTop(boardSide)
	e.drawBoard(s, square)
	pen = picture.Pen{Size: 9, Color: s.Palette.Muted, Align: picture.Center}
	s.Text("r2c3 means row 2, column 3.", caption.At(0.5, 0).Add(0, 10), pen)
	switch {
	case e.Kind == Tree && key:
		e.tree().draw(s, answer)
	case e.Kind == Tree:
		(&node{label: rootLabel}).draw(s, answer)
	case key:
		drawTable(s, answer, r.columns, r.rows(e))
	default:
		drawTable(s, answer, r.columns, nil)
	}
}

func (r recipe) drawQuestion(s *picture.Scene, room picture.Rect) {
	const indent, spacing = 10, 4
	pen := picture.Pen{Size: 10.5, Color: s.Palette.Ink}
	at := room.At(0, 0).Add(0, spacing)
	write := func(text string, indent float32) {
		for _, line := range pen.Wrap(text, room.W-indent) {
			s.Text(line, at.Add(indent, 0), pen)
			at.Y += pen.Leading()
		}
		at.Y += spacing
	}
	write(r.task, 0)
	at.Y += spacing
	pen.Size = 10
	for _, rule := range r.rules {
		s.Text("•", at, pen)
		write(rule, indent)
	}
}

func (e Exercise) drawBoard(s *picture.Scene, square picture.Rect) {
	subject := e.Puzzle.Subject(document.Solution{})
	if e.Kind == ForwardChecking {
		subject = board.Sudoku{Puzzle: e.Puzzle.Sudoku, Notes: e.candidates(0)}
	}
	subject.Draw(s, square, board.View{})
}
