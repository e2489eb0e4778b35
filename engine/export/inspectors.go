package export

import (
	"cmp"
	"context"
	"slices"

	"backtrack/engine/chart"
	"backtrack/engine/picture"
	"backtrack/engine/replay/race"
	"backtrack/engine/search"
	"backtrack/engine/words"
)

// HeatFigure returns the board coloured by how often the search wrote in each cell,
// beside the scale and the hottest cells. It counts the steps that are Explored or,
// if there are none, searches first.
func (s Solve) HeatFigure(ctx context.Context) (Figure, error) {
	record := s.Explored
	if len(record.Checkpoints) == 0 || record.Frontier().Steps == 0 {
		var err error
		record, _, err = s.explore(ctx, s.Progress)
		if err != nil {
			return Figure{}, err
		}
	}
	end := record.Frontier().State
	heat := chart.Heat{Subject: s.Subject, Counts: record.Heat(), Steps: end.Steps}
	p := s.pictureAt(end)
	p.View.Heat = heat.Counts
	draw := func(scene *picture.Scene, r picture.Rect) {
		square, rest := r.CutLeft(r.H)
		p.drawBoard(scene, square)
		_, rest = rest.CutLeft(margin)
		heat.Draw(scene, rest.Inset(0, gap))
	}
	return Figure{Title: s.Title, Note: s.noteAt(end), End: end, size: slideRoom(), draw: draw}, nil
}

// RaceFigure returns the figure of a race as it stands.
func RaceFigure(title string, shown chart.Race) Figure {
	const usualLanes, laneHeight = 5, 48
	size := slideRoom().Add(0, laneHeight*float32(max(len(shown.Lanes)-usualLanes, 0)))
	note := "A race to the first answer"
	if shown.View == chart.TransportView && len(shown.Lanes) > 0 {
		furthest := slices.MaxFunc(shown.Lanes, func(a, b race.Lane) int { return cmp.Compare(a.Steps, b.Steps) })
		note = "A race, after " + words.Of(furthest.Steps, "step")
	}
	return Figure{Title: title, Note: note, size: size, draw: shown.Draw}
}

// GraphFigure returns a problem's constraint graph, with the values that the picture has.
func (p Picture) GraphFigure() Figure {
	const height = 560
	p.Counters = true // for the candidates
	return Figure{Title: p.Title, Note: p.Note, size: picture.Pt(slideRoom().X, height), draw: p.drawBoard}
}

// noteAt names the strategy and a step of it.
func (s Solve) noteAt(state search.State) string {
	if state.Last.Kind.Ends() {
		return s.Strategy.Title() + ". " + Outcome(state) + "."
	}
	return s.Strategy.Title() + ", after " + words.Of(state.Steps, "step") + "."
}
