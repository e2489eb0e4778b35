package export

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strconv"

	"backtrack/engine"
	"backtrack/engine/board"
	"backtrack/engine/figure"
	"backtrack/engine/format"
	"backtrack/engine/picture"
	"backtrack/engine/picture/pdf"
	"backtrack/engine/sudoku"
	"backtrack/engine/sudoku/generate"
)

// MaxPuzzles is the most puzzles in a worksheet.
const MaxPuzzles = 1000

// A Worksheet is numbered puzzles to print, with their solutions on later pages.
type Worksheet struct {
	Title    string
	Puzzles  []format.Document
	Paper    Paper
	Progress Progress

	known map[int]sudoku.Grid // the solutions of new puzzles, by index
}

// AddNew adds the first puzzles of the options' series, titled with their level.
func (ws *Worksheet) AddNew(ctx context.Context, o generate.Options, count int, progress Progress) error {
	if ws.known == nil {
		ws.known = map[int]sudoku.Grid{}
	}
	for i := range count {
		o.Number = uint64(i)
		p, solution, err := generate.New(ctx, o)
		if err != nil {
			return err
		}
		doc := format.FromSudoku(p)
		doc.Title, ws.known[len(ws.Puzzles)] = o.Level.String(), solution
		ws.Puzzles = append(ws.Puzzles, doc)
		progress.report(float64(i+1) / float64(count))
	}
	return nil
}

// solved is [Solved] for one of the puzzles. A large Killer can take longer to
// solve than it took to make, so a solution that is known is used.
func (ws Worksheet) solved(ctx context.Context, i int) (Picture, engine.Verdict, error) {
	if solution, known := ws.known[i]; known {
		return Picture{Subject: board.Sudoku{Puzzle: ws.Puzzles[i].Sudoku, Marks: board.SudokuMarks{Solution: solution}}}, engine.Unique, nil
	}
	return Solved(ctx, ws.Puzzles[i])
}

// PDF writes the worksheet and returns each puzzle's verdict. Where a solution is
// missing, or not the only one, the page says so.
func (ws Worksheet) PDF(ctx context.Context, w io.Writer) ([]engine.Verdict, error) {
	if len(ws.Puzzles) == 0 || len(ws.Puzzles) > MaxPuzzles {
		return nil, fmt.Errorf("a worksheet holds from 1 to %s puzzles", figure.Count(MaxPuzzles))
	}
	var puzzles, solutions []Picture
	var verdicts []engine.Verdict
	for i, doc := range ws.Puzzles {
		doc.Entries, doc.Notes = nil, nil
		puzzle := Unsolved(doc)
		solution, verdict, err := ws.solved(ctx, i)
		if err != nil {
			return nil, err
		}
		if verdict == engine.Unique {
			solution.Note = ""
		}
		puzzle.Title = strconv.Itoa(i+1) + ". " + doc.Title
		solution.Title = puzzle.Title
		puzzles, solutions, verdicts = append(puzzles, puzzle), append(solutions, solution), append(verdicts, verdict)
		ws.Progress.Part(0, 0.5).report(float64(i+1) / float64(len(ws.Puzzles)))
	}
	sheets := slices.Concat(ws.deal("Page ", puzzles, writingRoom), ws.deal("Solutions, page ", solutions, readingRoom))
	document := pdf.New(ws.Title)
	for i, sheet := range sheets {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		document.Add(ws.draw(sheet, fmt.Sprintf("%d of %d", i+1, len(sheets))))
		ws.Progress.Part(0.5, 1).report(float64(i+1) / float64(len(sheets)))
	}
	return verdicts, document.Write(w)
}

// The least side of a cell, in points, to write in or to read. A cage needs more.
const (
	writingRoom = 21
	readingRoom = 13
	cageRoom    = 1.4
	captionRoom = 18
)

// A sheet is one page of boards.
type sheet struct {
	heading    string
	rows, cols int
	boards     []Picture
}

func (sh sheet) slot(body picture.Rect, i int) picture.Rect {
	r := body.Row(i/sh.cols, sh.rows, 12).Column(i%sh.cols, sh.cols, 24)
	side := min(r.W, r.H-captionRoom)
	return picture.Rect{X: r.X + (r.W-side)/2, Y: r.Y, W: side, H: side + captionRoom}
}

// deal shares boards out to pages: as many to a page as leaves each cell its room.
func (ws Worksheet) deal(heading string, boards []Picture, room float32) (sheets []sheet) {
	var needed float32
	for _, doc := range ws.Puzzles {
		cells := [...]float32{
			format.Sudoku: float32(doc.Sudoku.Size), format.Killer: cageRoom * float32(doc.Sudoku.Size), format.Queens: float32(doc.Queens.N),
		}[doc.Kind]
		needed = max(needed, room*max(cells, 8))
	}
	_, body := ws.Paper.page("", "")
	chosen := sheet{heading: heading, rows: 1, cols: 1}
	for _, denser := range []sheet{{heading, 2, 1, nil}, {heading, 2, 2, nil}, {heading, 3, 2, nil}, {heading, 4, 3, nil}} {
		if chosen.rows*chosen.cols < len(boards) && denser.slot(body, 0).W >= needed {
			chosen = denser
		}
	}
	for chosen.boards = range slices.Chunk(boards, chosen.rows*chosen.cols) {
		sheets = append(sheets, chosen)
	}
	return sheets
}

func (ws Worksheet) draw(sh sheet, number string) *picture.Scene {
	s, body := ws.Paper.page(ws.Title, sh.heading+number)
	for i, p := range sh.boards {
		caption, square := sh.slot(body, i).CutTop(captionRoom)
		caption.H -= 4
		caption.W -= gap + s.Text(p.Note, caption.At(1, 0.5), picture.Pen{Size: 9, Color: s.Palette.Bad, Align: picture.Right})
		drawTitle(s, p.Title, caption, 11)
		p.drawBoard(s, square)
	}
	return s
}
