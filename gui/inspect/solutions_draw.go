package inspect

import (
	"backtrack/engine/board"
	"backtrack/engine/chart"
	"backtrack/engine/picture"
	"backtrack/engine/words"
	"backtrack/gui/kit"
)

const (
	summaryHeight, familyCaption = 22, 17
	thumbnailGap                 = 6
	// Under crampedSolutions high, the boards take the line of the summary.
	crampedSolutions = 100
	// A small board is as near to squareSide for each square as these limits allow.
	squareSide, leastThumbnail, mostThumbnail = 8, 50, 220
)

// A familyGrid divides a page into equal places, each for the largest family.
type familyGrid struct {
	picture.Rect
	columns, rows int
	across        int // the boards in one line of a family
	side          float32
}

// areas returns the line of the summary, which may have no height, and that of the boards.
func (s *Solutions) areas() (summary, boards picture.Rect) {
	area := s.Bounds().Inset(10, 2)
	if area.H < crampedSolutions && len(s.firsts) > 0 {
		return picture.Rect{}, area
	}
	return area.CutTop(summaryHeight)
}

func (s *Solutions) grid() familyGrid {
	puzzle := s.puzzle()
	members := max(len(puzzle.Symmetries()), 1)
	_, area := s.areas()
	wanted := min(max(squareSide*float32(puzzle.N), leastThumbnail), mostThumbnail, max(area.H/2, leastThumbnail))
	g := familyGrid{Rect: area, across: members}
	for g.across > 4 && area.W/float32(g.across) < wanted*0.7 {
		g.across /= 2
	}
	lines := float32(members / g.across)
	g.columns = max(int(area.W/(float32(g.across)*(wanted+thumbnailGap))), 1)
	pitch := area.Column(0, g.columns, thumbnailGap).W / float32(g.across)
	g.rows = max(int(area.H/(lines*pitch+familyCaption)+0.4), 1)
	g.side = max(min(pitch, (area.H/float32(g.rows)-familyCaption)/lines)-thumbnailGap, 1)
	return g
}

// perPage returns how many families make a page.
func (s *Solutions) perPage() int {
	g := s.grid()
	return g.columns * g.rows
}

func (s *Solutions) draw(scene *picture.Scene) {
	g, start := s.grid(), s.pageStart()
	end := min(start+s.perPage(), len(s.firsts))
	line, _ := s.areas()
	pen := picture.Pen{Face: picture.Bold, Size: kit.SmallText + 1, Color: scene.Palette.Ink}
	if line.H > 0 {
		scene.Text(s.summary(), line.At(0, 0.5), pen.Fitting(s.summary(), line.W))
	}
	for i := range end - start {
		s.drawFamily(scene, g, g.Row(i/g.columns, g.rows, 0).Column(i%g.columns, g.columns, thumbnailGap), start+i)
	}
}

func (s *Solutions) summary() string {
	text := words.Of(s.total, "solution")
	switch families := len(s.firsts); {
	case families == 0 && s.complete:
		return "There is no solution."
	case families == 0:
		return "Looking for solutions…"
	case len(s.puzzle().Symmetries()) == 1:
	case families == 1:
		text += " in 1 family of rotations and reflections"
	default:
		text += " in " + words.Count(families) + " families of rotations and reflections"
	}
	if !s.complete {
		return "So far, " + text
	}
	return text
}

func (s *Solutions) drawFamily(scene *picture.Scene, g familyGrid, place picture.Rect, index int) {
	puzzle, family := s.puzzle(), s.family(index)
	caption, boards := place.CutTop(familyCaption)
	text := words.Count(index + 1)
	if g.across > 1 {
		text = "Family " + text + ": " + words.Of(len(family), "solution")
	}
	scene.Text(text, caption.At(0, 0.5), chart.SmallPen(scene.Palette).Fitting(text, caption.W))
	for i, solution := range family {
		r := picture.Rect{X: boards.X, Y: boards.Y, W: g.side, H: g.side}
		r.X += float32(i%g.across) * (g.side + thumbnailGap)
		r.Y += float32(i/g.across) * (g.side + thumbnailGap)
		m := member{index, i + 1}
		hovered := s.Part(r, func() { s.pick(m) })
		if hovered || s.onBoard() && m == s.picked {
			scene.Outline(r.Inset(-2.5, -2.5), 3, 2, scene.Palette.Accent)
		}
		solved := board.Queens{Puzzle: puzzle, Marks: board.QueensMarks{Solution: solution}}
		scene.Defer(func() { solved.Draw(scene, r, board.View{Plain: true}) })
	}
}
