package board

import "backtrack/engine/picture"

// A Zoom is the square part of a board that is in view, in shares of the board's side.
// The zero Zoom is all of it.
type Zoom struct {
	Hidden float32 `json:"hidden"` // how much of the side is out of view
	Left   float32 `json:"left"`
	Top    float32 `json:"top"`
}

// fewestInView is how many cells across the closest zoom shows.
const fewestInView = 6

// Apply returns the lattice that is seen through a window.
func (z Zoom) Apply(window Lattice) Lattice {
	side := window.W / (1 - z.Hidden)
	return Lattice{picture.Rect{X: window.X - z.Left*side, Y: window.Y - z.Top*side, W: side, H: side}, window.N}
}

// Within returns the nearest zoom that suits a board of n×n cells.
func (z Zoom) Within(n int) Zoom {
	z.Hidden = max(min(z.Hidden, 1-fewestInView/float32(n)), 0)
	z.Left = min(max(z.Left, 0), z.Hidden)
	z.Top = min(max(z.Top, 0), z.Hidden)
	return z
}

// By magnifies by a factor, and keeps a point of the window where it is.
func (z Zoom) By(factor float32, window Lattice, at picture.Point) Zoom {
	hidden := Zoom{Hidden: 1 - (1-z.Hidden)/factor}.Within(window.N).Hidden
	gain := (hidden - z.Hidden) / window.W
	return Zoom{hidden, z.Left + (at.X-window.X)*gain, z.Top + (at.Y-window.Y)*gain}.Within(window.N)
}

// Showing moves as little as it can to show a cell and its neighbours.
func (z Zoom) Showing(cell, n int) Zoom {
	follow := func(edge float32, index int) float32 {
		return max(min(edge, float32(index-1)/float32(n)), float32(index+2)/float32(n)-(1-z.Hidden))
	}
	return Zoom{z.Hidden, follow(z.Left, cell%n), follow(z.Top, cell/n)}.Within(n)
}
