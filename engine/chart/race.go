package chart

import (
	"image/color"

	"backtrack/engine/board"
	"backtrack/engine/picture"
	"backtrack/engine/replay/race"
	"backtrack/engine/search"
	"backtrack/engine/words"
)

const (
	// RoomyRace is the height from which the boards and the results have room together.
	RoomyRace = 330
	// Under crampedRace the boards share their room only with their names.
	crampedRace            = 130
	laneGap, captionHeight = 10, 20
	tableGap               = 8
	smallestBoard          = 12
)

// A RaceView is what a race has on show.
type RaceView uint8

// The views of a race.
const (
	BoardsView    RaceView = iota // with the results, where both fit
	ResultsView                   // with the boards, where both fit
	TransportView                 // the boards at one step
	PlotView                      // work against N
	StartView                     // the boards before the start
)

// A Race is some strategies on one puzzle, as small boards side by side and a table of results.
type Race struct {
	Subject board.Subject
	Lanes   []race.Lane
	Curves  []race.Curve // of the plot
	View    RaceView
	Charted Measure
	Moving  bool // the boards show searches on their way, and not where they stopped
}

// Draw fills a rectangle with as much of the view as fits.
func (r Race) Draw(s *picture.Scene, bounds picture.Rect) {
	area := bounds.Inset(10, 4)
	zoom := min(Magnification(area), 1.25)
	line := captionHeight * zoom
	switch {
	case r.View == PlotView:
		r.drawPlot(s, area, zoom)
	case r.View == ResultsView && bounds.H < RoomyRace:
		r.drawResults(s, area, zoom)
	case bounds.H < crampedRace:
		r.drawBoards(s, packBoards(bounds.Inset(4, 2), len(r.Lanes), line-3, 0), zoom)
	case r.View == StartView:
		r.drawBoards(s, packBoards(area, len(r.Lanes), line, 0), zoom)
	case bounds.H < RoomyRace || r.View == TransportView:
		r.drawBoards(s, packBoards(area, len(r.Lanes), line, line), zoom)
	default:
		least := area.H * 0.52 * min(6/float32(len(r.Lanes)), 1) // a long table needs the room more
		top, _ := area.Inset(0, 6).CutTop(max(least, area.H-r.resultsHeight(zoom)-3*tableGap))
		grid := packBoards(top, len(r.Lanes), line, line)
		r.drawBoards(s, grid, zoom)
		_, table := area.CutTop(grid.Bottom() + tableGap - area.Y)
		r.drawResults(s, table, zoom)
	}
}

// A boardGrid is rows of square boards, each with room for text above and below.
type boardGrid struct {
	picture.Rect
	columns, rows      int
	side, above, below float32
}

// packBoards returns the grid in the middle of an area that fills it best: one
// more row is taken unless it makes the boards much smaller.
func packBoards(area picture.Rect, count int, above, below float32) (best boardGrid) {
	for rows := 1; rows <= count; rows++ {
		columns := (count + rows - 1) / rows
		slot := area.Column(0, columns, laneGap).Row(0, rows, laneGap)
		if side := min(slot.W, slot.H-above-below); rows == 1 || columns < best.columns && side > 0.85*best.side {
			spare := slot.H - above - side - below
			best = boardGrid{area.Inset(0, spare*float32(rows)/2), columns, rows, side, above, below}
		}
	}
	return best
}

// slot returns the room of one of some boards and its text. A short row is centred.
func (g boardGrid) slot(i, count int) picture.Rect {
	row := i / g.columns
	slot := g.Row(row, g.rows, laneGap).Column(i%g.columns, g.columns, laneGap)
	slot.X += float32(max((row+1)*g.columns-count, 0)) * (slot.W + laneGap) / 2
	return slot
}

// drawBoards draws each lane's board between its name and its progress.
func (r Race) drawBoards(s *picture.Scene, grid boardGrid, zoom float32) {
	lanes := r.Lanes
	for i, lane := range lanes {
		name, rest := grid.slot(i, len(lanes)).CutTop(grid.above)
		square, caption := rest.CutTop(grid.side)
		pen := picture.Pen{Face: picture.Bold, Size: SmallText * zoom, Color: s.Palette.Ink, Align: picture.Center}
		s.Text(lane.Strategy.Title(), name.At(0.5, 0.45), pen.Fitting(lane.Strategy.Title(), name.W+laneGap/2))
		if !lane.Finished && (!r.Moving || lane.Last.Kind == search.Fail) {
			// Its marks would look like a result.
			lane.Last = search.Step{}
			lane.Reason = search.Reason{}
		}
		if grid.side >= smallestBoard {
			view := board.View{Strategy: lane.Strategy, State: lane.State, Plain: true}
			r.Subject.Draw(s, square.Square(), view)
		}
		text, ink := r.progress(s.Palette, lane)
		if lane.Finished && grid.side >= smallestBoard {
			s.Outline(square.Square().Inset(-1, -1), 2, 3, ink)
		}
		pen.Face, pen.Color = picture.Regular, ink
		if grid.below > 0 {
			s.Text(text, caption.At(0.5, 0.6), pen.Fitting(text, caption.W+laneGap/2))
		}
	}
}

// progress says how far a lane has got, and in what colour.
func (r Race) progress(p *picture.Palette, lane race.Lane) (string, color.NRGBA) {
	switch count := words.Short(lane.Steps) + " steps"; {
	case lane.Last.Kind == search.Solved:
		return "Solved: " + count, p.Good
	case lane.GaveUp():
		return "Gave up: " + count, p.Warn
	case lane.Finished:
		return "None: " + count, p.Bad
	case lane.Err != nil:
		return "Error: " + count, p.Bad
	case r.Moving:
		return count, p.Muted
	default:
		return "over " + words.Short(roundDown(lane.Steps)) + " steps", p.Muted
	}
}
