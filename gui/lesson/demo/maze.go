package demo

import (
	"fmt"
	"slices"
	"strings"

	"backtrack/engine"
	"backtrack/engine/board"
	"backtrack/engine/picture"
	"backtrack/engine/puzzles/maze"
	"backtrack/engine/search"
	"backtrack/engine/words"
)

// mazeBoard is a square maze.
type mazeBoard struct {
	maze.Puzzle
	walk []search.Step // the whole search, for showing the ground given up
}

// readMaze reads a drawing in which squares and the gaps between them alternate.
// A # is a wall, S the start and E the exit.
func readMaze(text string) mazeBoard {
	rows := strings.Fields(text)
	m := mazeBoard{Puzzle: maze.Puzzle{Width: len(rows) / 2}}
	for square := range m.Width * m.Width {
		y, x := square/m.Width*2+1, square%m.Width*2+1
		var ways []int
		for i, gap := range []byte{rows[y-1][x], rows[y][x+1], rows[y+1][x], rows[y][x-1]} {
			if gap != '#' {
				ways = append(ways, maze.Up+i)
			}
		}
		m.Ways = append(m.Ways, ways)
		switch rows[y][x] {
		case 'S':
			m.Start = square
		case 'E':
			m.Exit = square
		}
	}
	for s := search.New(m.Rules()); s.Peek().Last.Kind != search.Exhausted; {
		m.walk = append(m.walk, s.Step())
	}
	return m
}

func (m mazeBoard) Strategies() engine.Offers { return engine.OnlyBacktracking(m.Rules) }

func (m mazeBoard) Extent() board.Extent { return board.Extent{Cells: len(m.Ways), Label: "Squares"} }

func (m mazeBoard) CellName(square int) string {
	return engine.Square{Row: square / m.Width, Col: square % m.Width}.String()
}

func (m mazeBoard) ValueName(way int) string {
	return [...]string{maze.Up: "up", maze.Right: "right", maze.Down: "down", maze.Left: "left"}[way]
}

func (m mazeBoard) Tell(_ engine.Strategy, state search.State) string {
	switch last := state.Last; {
	case last.Kind == search.Start:
		return "You stand at the entrance. You cannot see over the walls."
	case last.Kind == search.Choose && len(m.Ways[last.Cell]) == 1:
		return "Look around: walls on three sides."
	case last.Kind == search.Choose:
		return "A junction. There is no telling which way leads out."
	case last.Kind == search.Place:
		return fmt.Sprintf("Guess: go %s, and remember this junction.", m.ValueName(last.Value))
	case last.Kind == search.Force:
		return fmt.Sprintf("There is only one way on: %s.", m.ValueName(last.Value))
	case last.Kind == search.DeadEnd && state.Open.Value == search.NoValue:
		return "Dead end. One of the guesses that led here was wrong."
	case last.Kind == search.DeadEnd:
		return "Every way from this junction has failed, so it is a dead end too."
	case last.Kind == search.Erase && state.Open.Mode == search.Forced:
		return "Step back. There was no other way from here, so keep backing up."
	case last.Kind == search.Erase:
		return "Back at the last junction. Is there a way that you have not tried?"
	case last.Kind == search.Solved:
		return "You are out."
	default:
		return words.Conclusion(state)
	}
}

func (m mazeBoard) Draw(s *picture.Scene, r picture.Rect, view board.View) {
	p, l := s.Palette, board.Fit(r.Inset(3, 3), m.Width, true)
	pitch := l.Pitch()
	center := func(square int) picture.Point { return l.Cell(square).Center() }
	s.Fill(l.Rect, p.Card)
	s.Fill(l.Cell(m.Start), p.AccentSoft)
	s.Fill(l.Cell(m.Exit), p.GoodSoft)
	for _, step := range m.walk[:view.State.Steps] {
		if step.Kind == search.Erase {
			faded := picture.Mix(p.Card, p.Bad, 0.35)
			s.Line(pitch*0.09, faded, center(step.Cell), center(m.Beyond(step.Cell, step.Value)))
		}
	}
	trail, ink := []picture.Point{center(m.Start)}, p.Accent
	for _, move := range view.State.Path {
		trail = append(trail, center(m.Beyond(int(move.Cell), int(move.Value))))
	}
	switch last, end := view.State.Last, &trail[len(trail)-1]; {
	case last.Kind.Writes():
		*end = end.Towards(center(last.Cell), view.Motion)
	case last.Kind == search.Erase:
		trail = append(trail, end.Towards(center(m.Beyond(last.Cell, last.Value)), view.Motion))
	case last.Kind == search.Solved:
		ink = p.Good
	}
	s.Line(pitch*0.13, ink, trail...)
	for _, move := range view.State.Path {
		if move.Mode != search.Forced {
			s.Circle(center(int(move.Cell)), pitch*0.17, p.Warn)
			s.Circle(center(int(move.Cell)), pitch*0.11, p.WarnSoft)
		}
	}
	s.Circle(trail[len(trail)-1], pitch*0.2, ink)
	if view.State.Last.Kind == search.DeadEnd {
		board.Wall(s, picture.Around(center(view.State.Last.Cell), pitch*0.62), view.Motion)
	}
	pen := picture.Pen{Face: picture.Bold, Size: pitch * 0.17, Color: p.Accent, Align: picture.Center}
	s.Text("START", l.Cell(m.Start).At(0.5, 0.17), pen)
	pen.Color = p.Good
	s.Text("EXIT", l.Cell(m.Exit).At(0.5, 0.84), pen)
	for square, ways := range m.Ways {
		for way := maze.Up; way <= maze.Left; way++ {
			if !slices.Contains(ways, way) {
				drawSide(s, l.Cell(square), way-maze.Up, pitch/32, heavy(p))
			}
		}
	}
}
