package undo

import "slices"

// A cellValue is a digit or a set of notes. Zero is an empty cell.
type cellValue interface{ ~uint8 | ~uint32 }

// A patch is pairs of a cell and its new value. A nil grid is an empty one.
type patch[T cellValue] [][2]uint32

func patchBetween[T cellValue](a, b []T) (p patch[T]) {
	if slices.Equal(a, b) {
		return nil
	}
	at := func(grid []T, cell int) T {
		if grid == nil {
			return 0
		}
		return grid[cell]
	}
	for cell := range max(len(a), len(b)) {
		if value := at(b, cell); value != at(a, cell) {
			p = append(p, [2]uint32{uint32(cell), uint32(value)})
		}
	}
	return p
}

// apply replaces a grid with a patched copy, and reports whether the patch fits.
func (p patch[T]) apply(grid *[]T, cells int) bool {
	if len(p) == 0 {
		return true
	}
	patched := make([]T, cells)
	copy(patched, *grid)
	for _, pair := range p {
		cell, value := pair[0], pair[1]
		if cell >= uint32(cells) || uint32(T(value)) != value {
			return false
		}
		patched[cell] = T(value)
	}
	*grid = patched
	return true
}

// unlessBlank returns nil for a grid of empty cells, as a history keeps it.
func unlessBlank[T cellValue](grid []T) []T {
	if slices.ContainsFunc(grid, func(value T) bool { return value != 0 }) {
		return grid
	}
	return nil
}

// A splice replaces a run of a list's elements with others.
type splice[T any] struct {
	At   int `json:"at"`
	Drop int `json:"drop,omitempty"`
	Add  []T `json:"add,omitempty"`
}

// spliceBetween returns nil if the lists are equal.
func spliceBetween[T any](a, b []T, equal func(T, T) bool) *splice[T] {
	at := 0
	for at < min(len(a), len(b)) && equal(a[at], b[at]) {
		at++
	}
	a = a[at:]
	b = b[at:]
	for len(a) > 0 && len(b) > 0 && equal(a[len(a)-1], b[len(b)-1]) {
		a = a[:len(a)-1]
		b = b[:len(b)-1]
	}
	if len(a)+len(b) == 0 {
		return nil
	}
	return &splice[T]{At: at, Drop: len(a), Add: b}
}

// convert returns the same splice for another type of element.
func convert[T, U any](s *splice[T], each func(T) U) *splice[U] {
	if s == nil {
		return nil
	}
	converted := &splice[U]{At: s.At, Drop: s.Drop}
	for _, element := range s.Add {
		converted.Add = append(converted.Add, each(element))
	}
	return converted
}

// apply replaces a list with a spliced copy, and reports whether the splice fits.
func (s *splice[T]) apply(list *[]T) bool {
	if s == nil {
		return true
	}
	if s.At < 0 || s.Drop < 0 || s.At > len(*list) || s.Drop > len(*list)-s.At {
		return false
	}
	*list = slices.Concat((*list)[:s.At], s.Add, (*list)[s.At+s.Drop:])
	return true
}
