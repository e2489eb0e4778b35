package inspect

import (
	"context"

	"backtrack/engine/board"
	"backtrack/engine/chart"
	"backtrack/engine/picture"
	"backtrack/engine/replay/tree"
)

// wholeZoom is how far a tree is shrunk to be seen whole: its nodes are then dots,
// which still stand apart.
const wholeZoom = 0.2

// room returns the size at zoom 1 of the largest tree that is drawn whole unasked.
func (t *Tree) room() picture.Point {
	if t.folding != smallTrees {
		return picture.Point{}
	}
	size := t.Size()
	return picture.Pt((size.Width-chart.CaptionWidth)/wholeZoom, size.Height/chart.DotScale)
}

// readToFit reads the tree whole if it then fits a room, and otherwise as the view asks.
// Folding by hand does not make a tree fit, or one fold could open all the others.
func readToFit(
	ctx context.Context, reader *tree.Reader, view tree.View, subject board.Subject, room picture.Point,
) (*reading, error) {
	if room.X <= 0 || view.Furthest.Placements+view.Furthest.Rejections > wholeTree {
		return readArranged(ctx, reader, view, subject)
	}
	whole := view
	whole.Whole, whole.Unfolded = wholeTree, nil
	r, err := readArranged(ctx, reader, whole, subject)
	if err != nil {
		return nil, err
	}
	if r.size.X > room.X || r.size.Y > room.Y {
		return readArranged(ctx, reader, view, subject)
	}
	if len(view.Unfolded) > 0 {
		whole.Unfolded = view.Unfolded
		r, err = readArranged(ctx, reader, whole, subject)
		if err != nil {
			return nil, err
		}
	}
	r.fits = true
	return r, nil
}

func readArranged(ctx context.Context, reader *tree.Reader, view tree.View, subject board.Subject) (*reading, error) {
	root, err := reader.Read(ctx, view)
	if err != nil {
		return nil, err
	}
	size := chart.Arrange(subject, root)
	return &reading{root: root, path: root.PathAt(view.Now.Steps), leaps: root.Leaps(), now: view.Now, size: size}, nil
}
