package board

import (
	"backtrack/engine"
	"backtrack/engine/cover"
	"backtrack/engine/csp/local"
	"backtrack/engine/picture"
	"backtrack/engine/search"
	"backtrack/engine/sudoku"
)

// conflicted returns the cells that min-conflicts has in conflict.
func conflicted(state search.State) []int {
	detail, _ := state.Detail.(local.Detail)
	return detail.Conflicted
}

// rowsToTry returns the placements in the column that dancing links has just chosen.
func rowsToTry(state search.State) (rows []cover.Row) {
	detail, ok := state.Detail.(cover.Detail)
	if !ok || state.Last.Kind != search.Choose {
		return nil
	}
	for i, row := range detail.Matrix.Rows {
		if detail.Status(i) == cover.InColumn {
			rows = append(rows, row)
		}
	}
	return rows
}

// drawRowsToTry shows each digit that would satisfy the chosen column of the matrix.
func (d *sudokuDrawing) drawRowsToTry() {
	masks := map[int32]sudoku.Mask{}
	rows := rowsToTry(d.State)
	for _, row := range rows {
		masks[row.Cell] |= 1 << (row.Value - 1)
	}
	for _, row := range rows {
		if mask := masks[row.Cell]; mask != 0 {
			Ring(d.scene, d.lattice.Cell(int(row.Cell)).Inset(-1, -1), d.scene.Palette.Warn)
			d.drawFewCandidates(int(row.Cell), mask)
			delete(masks, row.Cell)
		}
	}
}

// drawServedColumn marks the column of the board that dancing links is finding a
// queen for, and reports whether there is one. Other steps are about a row.
func (d *queensDrawing) drawServedColumn() bool {
	col, ok := d.ServedColumn(d.State)
	if !ok {
		return false
	}
	s, column := d.scene, d.lattice.Column(col, d.N, 0)
	column = column.Inset(min(0, (column.W-3)/2), 0)
	if d.State.Last.Kind.Stuck() {
		s.Fill(column, picture.Fade(s.Palette.Bad, 0.55))
		return true
	}
	s.Fill(column, picture.Fade(s.Palette.Warn, 0.16))
	s.Outline(column, 0, min(2, column.W/3), s.Palette.Warn)
	for _, row := range rowsToTry(d.State) {
		Ring(s, d.lattice.Box(engine.Square{Row: int(row.Cell), Col: col}).Inset(1, 1), s.Palette.Good)
	}
	return true
}

// attackedQueens returns the queens that min-conflicts has in conflict.
func (d *queensDrawing) attackedQueens() (squares []engine.Square) {
	rows := conflicted(d.State)
	if len(rows) == 0 {
		return nil
	}
	columns := d.Board(d.State)
	for _, row := range rows {
		squares = append(squares, engine.Square{Row: row, Col: columns[row]})
	}
	return squares
}
