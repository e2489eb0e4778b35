package demo

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"backtrack/engine"
	"backtrack/engine/board"
	"backtrack/engine/puzzles"
	"backtrack/engine/puzzles/colouring"
	"backtrack/engine/search"
	"backtrack/engine/words"
)

const maxColours, maxMap, maxRegions = 5, 16, 26

// A mapBoard is a grid of squares, in which those with one letter are a region.
type mapBoard struct {
	colouring.Puzzle
	names   []rune // of the regions, in order
	squares []int  // the region of each
	width   int
}

// readMap reads a number of colours and, under it, a grid.
func readMap(text string) (board.Subject, error) {
	all := lines(text)
	if len(all) == 0 {
		return nil, errors.New("there is no map")
	}
	colours, err := strconv.Atoi(all[0][0])
	if err != nil || colours < 1 || colours > maxColours {
		return nil, fmt.Errorf("the first line must start with the number of colours, from 1 to %d", maxColours)
	}
	grid, width, err := readGrid(all[1:], maxMap)
	if err != nil {
		return nil, err
	}
	b := mapBoard{names: slices.Compact(slices.Sorted(slices.Values(grid))), width: width}
	if len(b.names) > maxRegions {
		return nil, fmt.Errorf("there are %d regions, and the limit is %d", len(b.names), maxRegions)
	}
	b.Puzzle = colouring.Puzzle{Colours: colours, Neighbours: make([][]int, len(b.names))}
	for _, name := range grid {
		b.squares = append(b.squares, slices.Index(b.names, name))
	}
	for square, region := range b.squares {
		for _, other := range b.around(square) {
			if other != offMap && other != region && !slices.Contains(b.Neighbours[region], other) {
				b.Neighbours[region] = append(b.Neighbours[region], other)
			}
		}
	}
	return b, nil
}

const offMap = -1

// around returns the regions above, right of, below and left of a square.
func (b mapBoard) around(square int) [4]int {
	regions := [4]int{offMap, offMap, offMap, offMap}
	col := square % b.width
	for i, inside := range []bool{square >= b.width, col < b.width-1, square+b.width < len(b.squares), col > 0} {
		if inside {
			regions[i] = b.squares[square+[]int{-b.width, 1, b.width, -1}[i]]
		}
	}
	return regions
}

func (b mapBoard) Strategies() engine.Offers { return engine.OnlyBacktracking(b.Rules) }

func (b mapBoard) Extent() board.Extent { return board.Extent{Cells: len(b.names), Label: "Coloured"} }

func (b mapBoard) CellName(region int) string { return string(b.names[region]) }

func (b mapBoard) ValueName(colour int) string {
	return [maxColours + 1]string{"", "blue", "gold", "green", "purple", "red"}[colour]
}

func (b mapBoard) Tell(_ engine.Strategy, state search.State) string {
	switch region, colour := b.CellName(state.Last.Cell), b.ValueName(state.Last.Value); state.Last.Kind {
	case search.Start:
		return "No region has a colour yet."
	case search.Choose:
		return fmt.Sprintf("The first region with no colour is %s.", region)
	case search.Place:
		return fmt.Sprintf("No neighbour of %s is %s: paint it and go deeper.", region, colour)
	case search.Reject:
		neighbour, _ := b.Clash(puzzles.Values(state), state.Last.Cell, state.Last.Value)
		return fmt.Sprintf("%s cannot be %s: its neighbour %s already is.", region, colour, b.CellName(neighbour))
	case search.DeadEnd:
		return fmt.Sprintf("Dead end: %s has no colour left to try.", region)
	case search.Erase:
		return fmt.Sprintf("Backtrack: wipe the %s off %s, and look for its next colour.", colour, region)
	default:
		return words.Conclusion(state)
	}
}
