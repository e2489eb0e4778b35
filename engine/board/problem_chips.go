package board

import (
	"fmt"
	"image/color"
	"slices"
	"unicode/utf8"

	"backtrack/engine/picture"
	"backtrack/engine/words"
)

// A chip is a small box that shows a value, or a count of values.
type chip struct {
	label     string
	fill, ink color.NRGBA
	struck    bool
}

// A chipSize is that of each chip of a variable.
type chipSize struct{ width, height float32 }

const (
	chipGap       = 2
	smallestChip  = 12
	mostChips     = 60
	chipTextShare = 0.66
)

func chipPen(height float32) picture.Pen {
	return picture.Pen{Face: picture.Bold, Size: height * chipTextShare, Align: picture.Center}
}

// across returns how many chips fit side by side.
func (c chipSize) across(room picture.Rect) int { return int((room.W + chipGap) / (c.width + chipGap)) }

// fitChips returns the largest size, up to a height, at which some chips fit a room.
// If there is none it returns the smallest.
func fitChips(chips []chip, room picture.Rect, height float32) (size chipSize, fits bool) {
	var widest float32
	for _, c := range chips {
		widest = max(widest, chipPen(smallestChip).Width(c.label)/smallestChip)
	}
	for ; ; height-- {
		size = chipSize{min(height*max(widest+0.4, 1), room.W), height}
		rows := int((room.H + chipGap) / (height + chipGap))
		fits = size.width < room.W && size.across(room)*rows >= len(chips)
		if fits || height-1 < smallestChip {
			return size, fits
		}
	}
}

func (d *problemDrawing) chip(variable, value int) chip {
	p := d.scene.Palette
	c := chip{label: d.Variables[variable].Values[value-1], fill: p.AccentSoft, ink: p.Ink}
	fill, ink, named := d.ValueColor(variable, value)
	switch {
	case d.struck(variable, value):
		c.fill, c.ink = p.BadSoft, p.Bad
		c.struck = true
	case d.assigned[variable] != value && !d.remains(variable, value):
		c.fill = picture.Mix(p.Card, p.Well, 0.6)
		c.ink = picture.Mix(p.Card, p.Muted, 0.4)
	case named:
		c.fill, c.ink = fill, ink
	case d.assigned[variable] == value:
		c.fill, c.ink = p.Accent, p.OnAccent
	}
	return c
}

// chipsWithin returns the fullest account of a variable that fits a room: its value;
// or all its values; or those that are left; or their number.
func (d *problemDrawing) chipsWithin(variable int, room picture.Rect, height float32) ([]chip, chipSize) {
	var accounts [][]chip
	if value := d.assigned[variable]; value != 0 {
		accounts = [][]chip{{d.chip(variable, value)}}
	} else {
		accounts = d.accounts(variable)
	}
	for _, chips := range accounts[:len(accounts)-1] {
		if size, fits := fitChips(chips, room, height); fits && len(chips) > 0 {
			return chips, size
		}
	}
	briefest := accounts[len(accounts)-1]
	size, _ := fitChips(briefest, room, height)
	return briefest, size
}

// accounts returns the ways to show an unassigned variable's values, fullest first.
func (d *problemDrawing) accounts(variable int) (accounts [][]chip) {
	values, p := d.Variables[variable].Values, d.scene.Palette
	var all, left, struck []chip
	count := 0
	for value := 1; value <= len(values); value++ {
		remains := d.remains(variable, value)
		if remains {
			count++
		}
		if len(values) <= mostChips {
			all = append(all, d.chip(variable, value))
		}
		if d.struck(variable, value) {
			struck = append(struck, d.chip(variable, value))
		} else if remains && count <= mostChips {
			left = append(left, d.chip(variable, value))
		}
	}
	initials, distinct := byInitials(all)
	if distinct && !slices.ContainsFunc(values, isNoColor) {
		accounts = append(accounts, initials)
	}
	accounts = append(accounts, all)
	if count <= mostChips {
		accounts = append(accounts, slices.Concat(left, struck))
	}
	summary := chip{label: fmt.Sprintf("%s left", words.Count(int64(count))), fill: p.Well, ink: p.Ink}
	return append(accounts, append([]chip{summary}, struck...))
}

func isNoColor(value string) bool {
	_, _, named := namedColor(value)
	return !named
}

// byInitials cuts each label to its first letter, and reports whether those differ.
func byInitials(chips []chip) (cut []chip, distinct bool) {
	seen := map[string]bool{}
	for _, c := range chips {
		_, size := utf8.DecodeRuneInString(c.label)
		c.label = c.label[:size]
		seen[c.label] = true
		cut = append(cut, c)
	}
	return cut, len(seen) == len(chips)
}

// drawChipRows centres chips in rows of equal length, against the top of a room or,
// if they go upwards from a node, against its bottom.
func (d *problemDrawing) drawChipRows(chips []chip, room picture.Rect, size chipSize, upwards bool) {
	most := max(size.across(room), 1)
	rows := (len(chips) + most - 1) / most
	top := room.Y
	if upwards {
		top = room.Bottom() - float32(rows)*(size.height+chipGap) + chipGap
	}
	for row := range slices.Chunk(chips, (len(chips)+rows-1)/rows) {
		width := float32(len(row))*(size.width+chipGap) - chipGap
		d.drawChips(row, picture.Pt(room.Center().X-width/2, top), size)
		top += size.height + chipGap
	}
}

// drawChips draws a row of chips from its top left corner.
func (d *problemDrawing) drawChips(chips []chip, corner picture.Point, size chipSize) {
	s, pen := d.scene, chipPen(size.height)
	for i, c := range chips {
		left := corner.X + float32(i)*(size.width+chipGap)
		r := s.Aligned(picture.Rect{X: left, Y: corner.Y, W: size.width, H: size.height})
		s.Round(r, r.H/5, c.fill)
		s.Outline(r, r.H/5, 1, picture.Mix(c.fill, c.ink, 0.15))
		pen.Color = c.ink
		if pen.Size >= legibleFrom {
			s.Text(pen.Shorten(c.label, r.W), r.Center(), pen)
		}
		if c.struck {
			s.Line(max(r.H/12, 1.2), s.Palette.Bad, r.At(0, 1), r.At(1, 0))
		}
	}
}
