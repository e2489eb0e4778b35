// Package engine holds the words that every part of Backtrack shares. Its
// sub-packages solve puzzles and need no window, no cgo and no terminal.
//
// # Glossary
//
//   - A cell is one undecided thing: a square of a Sudoku, a row of N-Queens.
//   - A given is a value that the puzzle fixes before the search starts.
//   - A candidate is a value that a cell may still take.
//   - A unit is a row, a column or a box. Cells that share one are peers.
//   - A cage is a group of cells whose digits differ and add up to its sum.
//   - To place is to write a candidate in a cell.
//   - A dead end is a cell with no candidate left.
//   - To backtrack is to erase the latest placement.
//   - A step is one thing that the watched search does.
//   - A strategy says how the next cell is chosen and its candidates filtered.
//   - A reason says why a step was made: a rule, and the cells behind it.
//   - A searcher is anything that makes steps. A snapshot is a moment of one.
//   - A verdict says whether a puzzle has no solution, one, or several.
//
// The watched search, in package search, is one loop for every puzzle and
// reports each step. The instant solvers, in packages sudoku and queens, make
// no steps and only answer.
package engine
