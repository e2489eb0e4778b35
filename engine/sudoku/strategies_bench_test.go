package sudoku_test

import (
	"math/bits"
	"testing"

	"backtrack/engine"
	"backtrack/engine/enginetest"
)

// bareLoop is the yardstick: the bitmask strategy as plain recursion, with no steps.
type bareLoop struct {
	rows, columns, boxes [9]uint16
	open                 [][3]uint8
	grid                 [81]uint8
}

func (l *bareLoop) solve(depth int) bool {
	if depth == len(l.open) {
		return true
	}
	row := l.open[depth][0]
	column := l.open[depth][1]
	box := l.open[depth][2]
	for free := 0x1ff &^ (l.rows[row] | l.columns[column] | l.boxes[box]); free != 0; free &= free - 1 {
		bit := free & -free
		l.flip(row, column, box, bit)
		l.grid[row*9+column] = uint8(bits.Len16(bit))
		if l.solve(depth + 1) {
			return true
		}
		l.flip(row, column, box, bit)
	}
	return false
}

func (l *bareLoop) flip(row, column, box uint8, bit uint16) {
	l.rows[row] ^= bit
	l.columns[column] ^= bit
	l.boxes[box] ^= bit
}

func BenchmarkWatchedAgainstRowOrder(b *testing.B) {
	p := enginetest.Sudoku(b, againstRows)
	b.Run("bare-loop", func(b *testing.B) {
		for b.Loop() {
			var l bareLoop
			for cell, d := range p.Givens {
				row, column := uint8(cell/9), uint8(cell%9)
				l.flip(row, column, row/3*3+column/3, uint16(d.Mask()))
				if d == 0 {
					l.open = append(l.open, [3]uint8{row, column, row/3*3 + column/3})
				}
			}
			if !l.solve(0) {
				b.Fatal("no solution")
			}
		}
	})
	b.Run("bitmask", func(b *testing.B) {
		for b.Loop() {
			watchToEnd(b, p, engine.Bitmask)
		}
	})
}

func BenchmarkWatchedStep(b *testing.B) {
	p := enginetest.Sudoku(b, newspaperLine)
	clear(p.Givens[20:]) // so many solutions that no search is exhausted
	for _, strategy := range engine.Strategies() {
		b.Run(strategy.String(), func(b *testing.B) {
			b.ReportAllocs()
			s := enginetest.Search(p, strategy)
			for b.Loop() {
				s.Step()
			}
		})
	}
}
