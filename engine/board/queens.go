package board

import (
	"image/color"

	"backtrack/engine"
	"backtrack/engine/picture"
	"backtrack/engine/queens"
)

// Queens is an N-Queens position as a [Subject].
type Queens struct {
	queens.Puzzle
	Marks QueensMarks

	Recording Recording // or nil
}

// QueensMarks are drawn on a board but are no part of its puzzle.
type QueensMarks struct {
	Solution queens.Solution // queens from the instant solver, or nil
	Tried    []engine.Square // a player's queens
	Selected []engine.Square
	Faulty   []engine.Square // queens at fault, besides those that attack each other
	Camera   Camera
}

// A Camera is the part of a board in view. The zero Camera shows all of it.
type Camera struct {
	Hidden float32       // the share of the board's side that is out of view
	Corner picture.Point // the top left of the view, in shares of the side
}

// Zoom returns the camera moved closer by a factor, keeping the same place under
// a point of the view, given in shares. It never shows under 8 of n squares.
func (c Camera) Zoom(factor float32, at picture.Point, n int) Camera {
	span := 1 - c.Hidden
	closer := min(max(span/factor, 8/float32(n)), 1)
	c.Hidden = 1 - closer
	c.Corner = c.Corner.Add(at.X*(span-closer), at.Y*(span-closer))
	return c.Pan(0, 0)
}

// Pan returns the camera moved by shares of its view, and kept on the board.
func (c Camera) Pan(across, down float32) Camera {
	moved := c.Corner.Add(across*(1-c.Hidden), down*(1-c.Hidden))
	c.Corner = picture.Pt(min(max(moved.X, 0), c.Hidden), min(max(moved.Y, 0), c.Hidden))
	return c
}

// Showing returns the camera moved as little as brings a square into view.
func (c Camera) Showing(at engine.Square, n int) Camera {
	hold := func(corner float32, index int) float32 {
		return min(max(corner, float32(index+1)/float32(n)-(1-c.Hidden)), float32(index)/float32(n))
	}
	c.Corner = picture.Pt(hold(c.Corner.X, at.Col), hold(c.Corner.Y, at.Row))
	return c.Pan(0, 0)
}

// Lattice returns where Draw puts the squares, and the window through which they
// are seen.
func (b Queens) Lattice(r picture.Rect, plain bool) (Lattice, picture.Rect) {
	window, camera := Fit(r, b.N, plain).Rect, b.Marks.Camera
	side := window.W / (1 - camera.Hidden)
	whole := picture.Rect{X: window.X - camera.Corner.X*side, Y: window.Y - camera.Corner.Y*side, W: side, H: side}
	return Lattice{whole, b.N}, window
}

// Extent implements [Subject].
func (b Queens) Extent() Extent { return Extent{Cells: b.N, Givens: len(b.Placed), Label: "Queens"} }

// DrawQueen adds a queen that fills a square, or a dot where it is too small for one.
func DrawQueen(s *picture.Scene, r picture.Rect, c color.NRGBA) {
	if r.W*s.Scale < 13 {
		s.Circle(r.Center(), max(r.W*0.42, 1.4), c)
		return
	}
	tips := []picture.Point{r.At(0.14, 0.33), r.At(0.31, 0.235), r.At(0.5, 0.195), r.At(0.69, 0.235), r.At(0.86, 0.33)}
	foot := picture.Rect{X: r.X + r.W*0.24, Y: r.Y + r.H*0.775, W: r.W * 0.52, H: r.H * 0.085}
	contours := [][]picture.Point{
		{
			tips[0], r.At(0.325, 0.54), tips[1], r.At(0.435, 0.52), tips[2], r.At(0.565, 0.52),
			tips[3], r.At(0.675, 0.54), tips[4], r.At(0.715, 0.74), r.At(0.285, 0.74),
		},
		{foot.At(0, 0), foot.At(1, 0), foot.At(1, 1), foot.At(0, 1)},
		s.Disc(foot.At(0, 0.5), foot.H/2), s.Disc(foot.At(1, 0.5), foot.H/2),
	}
	for _, tip := range tips {
		contours = append(contours, s.Disc(tip, r.W*0.052))
	}
	s.Polygon(c, contours...)
}
