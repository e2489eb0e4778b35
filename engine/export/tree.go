package export

import (
	"context"
	"fmt"

	"backtrack/engine"
	"backtrack/engine/chart"
	"backtrack/engine/picture"
	"backtrack/engine/replay/history"
	"backtrack/engine/replay/tree"
	"backtrack/engine/search"
)

const (
	// A tree is unfolded whole if it has at most wholeTree branches and fits its room.
	wholeTree = 4000
	// A figure grows with its tree, up to this size.
	widestTree, tallestTree = 4800, 3600
	legendHeight            = 30
	largestTreeScale        = 2.2
)

func (s Solve) checkTree() error {
	if !s.Strategy.Shows(engine.SearchTree) {
		return fmt.Errorf("%s has no search tree", s.Strategy.Title())
	}
	return nil
}

// A treeReader reads the trees of one search.
type treeReader struct {
	Solve
	reader *tree.Reader
	record history.Record
}

func (s Solve) newTreeReader(record history.Record) (treeReader, error) {
	searcher, err := s.start()
	if err != nil {
		return treeReader{}, err
	}
	return treeReader{s, tree.NewReader(searcher), record}, nil
}

// read returns the tree that has grown by a step, and its size. It is unfolded whole
// if it has no more than so many branches.
func (r treeReader) read(ctx context.Context, at search.State, whole int64) (chart.Tree, picture.Point, error) {
	view := tree.View{Record: r.record, Furthest: at, Now: at, Whole: whole, Recorded: r.Strategy == engine.Program}
	root, err := r.reader.Read(ctx, view)
	if err != nil {
		return chart.Tree{}, picture.Point{}, err
	}
	size := chart.Arrange(r.Subject, root)
	t := chart.Tree{Subject: r.Subject, Strategy: r.Strategy, Root: root, Leaps: root.Leaps(), Zoom: 1}
	return treeAt(t, at), size, nil
}

func treeAt(t chart.Tree, state search.State) chart.Tree {
	t.Now, t.Path = state, t.Root.PathAt(state.Steps)
	return t
}

// TreeFigure returns the tree that has grown by a step that is Explored or, at step 0,
// by the first answer. It is whole if it can then be read, and otherwise only its
// path is unfolded.
func (s Solve) TreeFigure(ctx context.Context, at search.State) (Figure, error) {
	if err := s.checkTree(); err != nil {
		return Figure{}, err
	}
	record := s.Explored
	if at.Steps == 0 {
		explored, end, err := s.explore(ctx, s.Progress)
		if err != nil {
			return Figure{}, err
		}
		record, at = explored, end.State
	}
	reader, err := s.newTreeReader(record)
	if err != nil {
		return Figure{}, err
	}
	t, size, err := reader.read(ctx, at, wholeTree)
	if err == nil && size.X*chart.ReadableScale > widestTree {
		t, size, err = reader.read(ctx, at, 0)
	}
	if err != nil {
		return Figure{}, err
	}
	return s.ArrangedTreeFigure(t, size), nil
}

// ArrangedTreeFigure returns all of a tree, of a size, folded as it is.
func (s Solve) ArrangedTreeFigure(t chart.Tree, size picture.Point) Figure {
	room := slideRoom()
	room.X = max(room.X, min(size.X, widestTree)+2*chart.CaptionWidth)
	room.Y = max(room.Y, min(size.Y, tallestTree)+legendHeight)
	room = picture.Pt(float32(int(room.X)), float32(int(room.Y)))
	draw := func(scene *picture.Scene, r picture.Rect) {
		area, legend := r.CutTop(r.H - legendHeight)
		fitted(t, size, area).Draw(scene, area)
		t.DrawLegend(scene, legend)
	}
	return Figure{Title: s.Title, Note: s.noteAt(t.Now), End: t.Now, size: room, draw: draw}
}

// fitted returns a tree of a size placed so that all of it is in an area.
func fitted(t chart.Tree, size picture.Point, area picture.Rect) chart.Tree {
	width := area.W - chart.CaptionWidth - 2*gap
	t.Scale = picture.Pt(min(width/size.X, largestTreeScale), min(area.H/size.Y, largestTreeScale))
	t.Origin = area.At(0, 0).Add(gap+(width-size.X*t.Scale.X)/2, 0)
	t.Zoom = 1
	return t
}

// following returns a tree of a size placed so that the end of its path is in an area,
// at a scale that can be read.
func following(t chart.Tree, size picture.Point, area picture.Rect) chart.Tree {
	const scale = 0.9
	width := area.W - chart.CaptionWidth
	tip := chart.Place(t.Path[len(t.Path)-1])
	t.Scale = picture.Pt(scale, scale)
	across := (width - size.X*scale) / 2
	if across < gap {
		across = min(max(width*0.6-tip.X*scale, width-gap-size.X*scale), gap)
	}
	t.Origin = area.At(0, 0).Add(across, min(area.H*0.75-tip.Y*scale, 0))
	return t
}

// growingTree returns the panel that shows the tree so far. If the tree at the last
// step can be read whole, each node keeps one place throughout.
func (s Solve) growingTree(ctx context.Context, record history.Record, last search.State) (panel, error) {
	const smallTree, leastScale = 60, 0.56
	reader, err := s.newTreeReader(record)
	if err != nil {
		return nil, err
	}
	whole, wholeSize, err := reader.read(ctx, last, wholeTree)
	whole.SoFar = true
	return func(scene *picture.Scene, r picture.Rect, state search.State) {
		area := r.Inset(4, 6)
		if t := fitted(treeAt(whole, state), wholeSize, area); last.Placements+last.Rejections <= wholeTree &&
			min(t.Scale.X, t.Scale.Y) >= leastScale {
			t.Draw(scene, area)
		} else if t, size, err := reader.read(ctx, state, smallTree); err == nil { // else the export is cancelled
			following(t, size, area).Draw(scene, area)
		}
	}, err
}
