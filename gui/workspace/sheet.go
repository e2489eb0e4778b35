package workspace

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"backtrack/engine/picture"
	"backtrack/gui/kit"
)

// A Sheet is a panel of sentences and buttons that takes the watch panel's place.
type Sheet interface {
	Title() string
	Blocks() []Block
	// Closed is called when the sheet goes, whatever the reason.
	Closed()
}

// A Block is a part of a sheet. Any of its fields may be empty.
type Block struct {
	Heading string
	Text    string
	Tone    Tone
	Buttons []kit.Button
}

// A Tone is how a block's text is coloured.
type Tone uint8

// The tones.
const (
	Neutral Tone = iota
	Quiet
	Good
	Bad
)

const sheetInset = 16

// sheetView shows the workspace's sheet in a card, scrolling if it is long.
type sheetView struct {
	source  Sheet
	content fyne.CanvasObject
	frame   *kit.Control
	blocks  *kit.Control
	scroll  *container.Scroll
}

func newSheetView(w *Workspace) *sheetView {
	const titleHeight = 48
	v := &sheetView{}
	v.frame = kit.NewControl(w.UI, fyne.Size{}, func(s *picture.Scene, c *kit.Control) {
		if v.source != nil {
			s.Card(s.Bounds)
			bar, _ := s.Bounds.CutTop(titleHeight)
			pen := picture.Pen{Face: picture.Bold, Size: 17, Color: s.Palette.Ink}
			s.Text(v.source.Title(), bar.At(0, 0.5).Add(sheetInset, 2), pen)
			closer := kit.Button{Label: "Close", Style: kit.Flat, Click: w.CloseSheet}
			c.Buttons(s, bar.Inset(8, 8), picture.Right, closer)
		}
	})
	v.blocks = kit.NewControl(w.UI, fyne.Size{}, func(s *picture.Scene, _ *kit.Control) { v.drawBlocks(s) })
	v.scroll = container.NewVScroll(v.blocks)
	v.content = kit.Arranged(func() fyne.Size { return fyne.Size{} }, func(r picture.Rect) {
		_, body := r.CutTop(titleHeight)
		kit.Place(v.frame, r)
		v.blocks.Min.Height = v.drawBlocks(picture.NewScene(body.W-4, 0, 1, w.UI.Palette()))
		kit.Place(v.scroll, body.Inset(2, 2))
	}, v.frame, v.scroll)
	return v
}

// drawBlocks draws the sheet's blocks from the top and returns their height.
func (v *sheetView) drawBlocks(s *picture.Scene) float32 {
	if v.source == nil {
		return 0
	}
	p := s.Palette
	width := s.Bounds.W - 2*sheetInset
	y := float32(0)
	write := func(text string, pen picture.Pen) {
		if text != "" {
			for _, line := range pen.Wrap(text, width) {
				s.Text(line, picture.Pt(sheetInset-2, y+pen.Leading()/2), pen)
				y += pen.Leading() + 1
			}
			y += 6
		}
	}
	for _, block := range v.source.Blocks() {
		write(block.Heading, picture.Pen{Face: picture.Bold, Size: kit.TextSize, Color: p.Ink})
		ink := [...]color.NRGBA{p.Ink, p.Muted, p.Good, p.Bad}[block.Tone]
		write(block.Text, picture.Pen{Size: kit.TextSize + 1, Color: ink})
		x := width
		for _, button := range block.Buttons {
			if x+button.Width() > width {
				x, y = 0, y+kit.ButtonHeight+6
			}
			top := y - kit.ButtonHeight - 4
			place := picture.Rect{X: sheetInset - 2 + x, Y: top, W: button.Width(), H: kit.ButtonHeight}
			v.blocks.Button(s, place, button)
			x += button.Width() + 6
		}
		y += 12
	}
	return y
}

// Sheet returns the sheet on show, or nil.
func (w *Workspace) Sheet() Sheet { return w.layout.sheet.source }

// OpenSheet resets the search and shows a sheet, in place of any other.
func (w *Workspace) OpenSheet(sheet Sheet) {
	w.CloseSheet()
	w.layout.sheet.source = sheet
	w.layout.sheet.scroll.ScrollToTop()
	w.Run.Reset()
	w.RefreshSheet()
}

// RefreshSheet draws the sheet, the verdict and the board again.
func (w *Workspace) RefreshSheet() {
	w.layout.sheet.content.Refresh()
	w.verdict.banner.Refresh()
	w.parts.Board.Refresh()
}

// CloseSheet takes the sheet away, if there is one.
func (w *Workspace) CloseSheet() {
	if sheet := w.layout.sheet.source; sheet != nil {
		w.layout.sheet.source = nil
		sheet.Closed()
		w.showPanels()
		w.RefreshSheet()
	}
}
