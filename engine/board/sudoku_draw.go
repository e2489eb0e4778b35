package board

import (
	"image/color"
	"slices"
	"strconv"

	"backtrack/engine"
	"backtrack/engine/picture"
	"backtrack/engine/search"
	"backtrack/engine/sudoku"
)

// A sudokuDrawing is one Sudoku being added to one scene.
type sudokuDrawing struct {
	Sudoku
	View
	scene   *picture.Scene
	lattice Lattice
	grid    sudoku.Grid
	account sudoku.Account
	faulty  []bool // clashing, blamed or marked as at fault
}

// Lattice returns where Draw puts the cells.
func (b Sudoku) Lattice(r picture.Rect, plain bool) Lattice { return Fit(r, int(b.Puzzle.Size), plain) }

// Draw implements [Subject].
func (b Sudoku) Draw(s *picture.Scene, r picture.Rect, view View) {
	position := b.Position()
	d := sudokuDrawing{
		Sudoku: b, View: view, scene: s, lattice: b.Lattice(r, view.Plain),
		grid: b.Shown(view.State), account: position.Account(view.Strategy, view.State),
		faulty: make([]bool, len(position.Givens)),
	}
	for _, cell := range slices.Concat(position.Clashes(position.Givens), b.Marks.Faulty, d.account.Blamed) {
		d.faulty[cell] = true
	}
	d.drawBackgrounds()
	d.drawLines()
	d.drawCages()
	d.drawCandidates(position)
	d.drawDigits()
	d.drawStep()
	if !view.Plain {
		d.lattice.number(s, d.lattice.Rect)
	}
}

func (d *sudokuDrawing) drawBackgrounds() {
	palette := d.scene.Palette
	colors := make([]color.NRGBA, len(d.grid))
	heat := d.Heat.Shares(len(colors))
	for cell := range colors {
		if colors[cell] = palette.Heat(heat[cell]); d.Puzzle.Givens[cell] != sudoku.Empty {
			colors[cell] = palette.Well
		}
	}
	tint := func(cells []int, c color.NRGBA, share float32) {
		for _, cell := range cells {
			colors[cell] = picture.Mix(colors[cell], c, share)
		}
	}
	if len(d.Heat) == 0 {
		tint(d.peersOfSelection(), palette.Accent, 0.08)
		tint(d.Marks.Picked, palette.Accent, 0.2)
		tint(d.Marks.Shaded, palette.Warn, 0.2)
		for _, cage := range d.Marks.BadCages {
			tint(d.Puzzle.Cages[cage].Cells, palette.Bad, 0.14)
		}
		tint(d.account.Lit, d.stepColor(), 0.1)
		if d.State.Last.Kind.HasCell() {
			tint([]int{d.State.Last.Cell}, d.stepFill(), 1)
		}
	}
	d.scene.Fill(d.lattice.Rect, palette.Card)
	for cell, c := range colors {
		if d.faulty[cell] {
			c = picture.Mix(palette.BadSoft, palette.Bad, 0.12)
		}
		if c != palette.Card {
			d.scene.Fill(d.lattice.Cell(cell), c)
		}
	}
}

// peersOfSelection returns the row, column and box of a lone selected cell.
func (d *sudokuDrawing) peersOfSelection() []int {
	if len(d.Marks.Selected) != 1 || len(d.Marks.Picked) > 0 {
		return nil
	}
	layout := d.Puzzle.Size.Layout()
	var peers []int
	for _, unit := range layout.UnitsOf[d.Marks.Selected[0]] {
		peers = append(peers, layout.Units[unit].Cells...)
	}
	slices.Sort(peers)
	return slices.Compact(peers)
}

func (d *sudokuDrawing) stepColor() color.NRGBA {
	if d.State.Last.Kind == search.Force {
		return d.scene.Palette.Good
	}
	return d.scene.Palette.Bad
}

func (d *sudokuDrawing) stepFill() color.NRGBA {
	_, fill := StepColors(d.scene.Palette, d.State.Last.Kind)
	return fill
}

func (d *sudokuDrawing) drawLines() {
	s, l := d.scene, d.lattice
	high, wide := d.Puzzle.Size.Box()
	rule := func(width float32, c color.NRGBA, rows, cols int) {
		width = s.Thickness(width)
		frame := picture.Rect{X: s.Snap(l.X - width/2), Y: s.Snap(l.Y - width/2)}
		frame.W, frame.H = s.Snap(l.Right()-width/2)+width-frame.X, s.Snap(l.Bottom()-width/2)+width-frame.Y
		for i := range l.N + 1 {
			offset := l.Pitch()*float32(i) - width/2
			if i%rows == 0 {
				s.Fill(picture.Rect{X: frame.X, Y: s.Snap(l.Y + offset), W: frame.W, H: width}, c)
			}
			if i%cols == 0 {
				s.Fill(picture.Rect{X: s.Snap(l.X + offset), Y: frame.Y, W: width, H: frame.H}, c)
			}
		}
	}
	heavy := s.Palette.Ink
	if s.Palette.Dark {
		heavy = s.Palette.Muted
	}
	rule(min(1, l.W/400), s.Palette.Border, 1, 1)
	rule(min(2, l.W/220), heavy, high, wide)
}

// content returns the part of a cell that is clear of cage outlines and sums.
func (d *sudokuDrawing) content(cell int) picture.Rect {
	r := d.lattice.Cell(cell)
	if len(d.Puzzle.Cages) == 0 {
		return r.Inset(r.W*0.06, r.W*0.06)
	}
	return picture.Rect{X: r.X + r.W*0.15, Y: r.Y + r.H*0.28, W: r.W * 0.7, H: r.H * 0.6}
}

// drawCandidates shows what MRV and propagation see or, at rest, the notes.
func (d *sudokuDrawing) drawCandidates(position sudoku.Puzzle) {
	masks, pen := d.Notes, picture.Pen{Color: d.scene.Palette.Muted, Align: picture.Center}
	switch started := d.State.Last.Kind != search.Start; {
	case d.Plain || len(d.Heat) > 0 || started && d.Strategy < engine.MRV:
		return
	case started:
		masks = position.Candidates(d.Strategy, d.State)
	}
	rows, cols := d.Puzzle.Size.Box()
	for cell, mask := range masks {
		if d.grid[cell] != sudoku.Empty || d.State.Last.Cell == cell && d.State.Last.Kind == search.Erase {
			continue
		}
		r := d.content(cell)
		pen.Size = min(r.H/float32(rows)*0.95, r.W/float32(cols)*1.25, r.H*0.26+2, 17)
		if pen.Size*d.scene.Scale < 6.5 {
			d.drawCandidateCount(cell, mask)
			continue
		}
		for digit := range mask.All() {
			i := int(digit) - 1
			d.scene.Text(digit.String(), r.Row(i/cols, rows, 0).Column(i%cols, cols, 0).Center(), pen)
		}
	}
}

// drawCandidateCount stands in for candidates that would be too small to read.
func (d *sudokuDrawing) drawCandidateCount(cell int, mask sudoku.Mask) {
	if r := d.lattice.Cell(cell); mask != 0 {
		d.scene.Text("("+strconv.Itoa(mask.Count())+")", d.digitCenter(cell),
			picture.Pen{Size: r.H * 0.38, Color: picture.Fade(d.scene.Palette.Muted, 0.8), Align: picture.Center})
	}
}

func (d *sudokuDrawing) digitCenter(cell int) picture.Point {
	if len(d.Puzzle.Cages) > 0 {
		return d.lattice.Cell(cell).At(0.52, 0.57)
	}
	return d.lattice.Cell(cell).Center()
}

// drawDigit writes a digit in a cell, at a share of the usual size.
func (d *sudokuDrawing) drawDigit(cell int, digit sudoku.Digit, face picture.Face, c color.NRGBA, size float32) {
	share := float32(0.54)
	switch {
	case len(d.Puzzle.Cages) > 0:
		share = 0.48
	case d.lattice.Pitch() < 36:
		share = 0.66
	}
	pen := picture.Pen{Face: face, Size: d.lattice.Pitch() * share * size, Color: c, Align: picture.Center}
	d.scene.Text(digit.String(), d.digitCenter(cell), pen)
}

func (d *sudokuDrawing) drawDigits() {
	palette := d.scene.Palette
	forced := make([]bool, len(d.grid))
	for _, move := range d.State.Path {
		forced[move.Cell] = move.Mode == search.Forced
	}
	for cell, digit := range d.grid {
		if d.faulty[cell] {
			Flag(d.scene, d.lattice.Cell(cell))
		}
		face, c, size := picture.Regular, palette.Accent, float32(1)
		switch {
		case digit == sudoku.Empty:
			continue
		case d.Puzzle.Givens[cell] != sudoku.Empty:
			face, c = picture.Bold, palette.Ink
		case d.Entries != nil && d.Entries[cell] != sudoku.Empty:
			c = palette.Player
		case len(d.Heat) > 0:
			c = palette.Ink
		case forced[cell]:
			c = palette.Good
		}
		if d.faulty[cell] {
			c = palette.Bad
		}
		if last := d.State.Last; last.Kind.Writes() && last.Cell == cell {
			var opacity float32
			size, opacity = Arriving(d.Motion)
			c = picture.Fade(c, opacity)
		}
		d.drawDigit(cell, digit, face, c, size)
	}
}

// drawStep marks the selection, the blamed cells and the cell of the last step.
func (d *sudokuDrawing) drawStep() {
	s, last := d.scene, d.State.Last
	for _, cell := range d.Marks.Selected {
		Ring(s, d.lattice.Cell(cell), s.Palette.Accent)
	}
	for _, cell := range d.account.Blamed {
		Ring(s, d.lattice.Cell(cell), s.Palette.Bad)
	}
	if last.Kind == search.Fail {
		s.Outline(d.lattice.Inset(-1, -1), 0, 3, s.Palette.Bad)
	}
	if !last.Kind.HasCell() {
		return
	}
	r := d.lattice.Cell(last.Cell)
	switch last.Kind {
	case search.Reject:
		d.drawDigit(last.Cell, sudoku.Digit(last.Value), picture.Regular, s.Palette.Bad, 1)
		Strike(s, picture.Around(d.digitCenter(last.Cell), r.W))
	case search.Erase:
		size, opacity := Leaving(d.Motion)
		d.drawDigit(last.Cell, sudoku.Digit(last.Value), picture.Regular, picture.Fade(s.Palette.Bad, opacity), size)
	case search.DeadEnd:
		Wall(s, r, d.Motion)
	}
	ring, _ := StepColors(s.Palette, last.Kind)
	Ring(s, r, ring)
}
