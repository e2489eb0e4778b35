package workspace

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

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

// sheetView shows the workspace's sheet in a card, scrolling if it is long. It reuses
// its widgets, so that the focus stays on a button while the sheet changes round it.
type sheetView struct {
	ui      *kit.UI
	source  Sheet
	content fyne.CanvasObject
	title   *kit.Text
	blocks  []*blockView
	column  *fyne.Container
	scroll  *container.Scroll
}

func newSheetView(w *Workspace) *sheetView {
	v := &sheetView{ui: w.UI, column: kit.Column(2*kit.Gap, nil)}
	v.title = kit.NewText("", kit.TextStyle{Bold: true, Size: theme.SizeNameSubHeadingText, OneLine: true})
	closer := kit.NewButtons(w.UI, picture.Right, func() []kit.Button {
		return []kit.Button{{Label: "Close", Style: kit.Flat, Click: w.CloseSheet}}
	})
	const ring = 4 // room for the focus round a text
	v.scroll = container.NewVScroll(kit.Padded(ring, ring, v.column))
	bar := kit.Padded(ring, 0, kit.Row(kit.Gap, v.title, v.title, closer))
	v.content = kit.NewCard(kit.Column(0, v.scroll, bar, v.scroll))
	return v
}

func (v *sheetView) refresh() {
	if v.source == nil {
		return
	}
	v.title.SetText(v.source.Title())
	blocks := v.source.Blocks()
	for len(v.blocks) < len(blocks) {
		view := newBlockView(v.ui)
		v.blocks = append(v.blocks, view)
		v.column.Add(view.content)
	}
	for i, view := range v.blocks {
		var block Block
		if i < len(blocks) {
			block = blocks[i]
		}
		view.show(block)
	}
	v.content.Refresh()
}

type blockView struct {
	content       *fyne.Container
	heading, text *kit.Text
	flow          fyne.CanvasObject
	buttons       []kit.Button
}

func newBlockView(ui *kit.UI) *blockView {
	v := &blockView{heading: kit.NewText("", kit.TextStyle{Bold: true}), text: kit.NewText("", kit.TextStyle{})}
	v.flow = kit.NewFlow(ui, func() []kit.Button { return v.buttons })
	v.content = kit.Column(kit.Gap, nil, v.heading, v.text, v.flow)
	return v
}

func (v *blockView) show(block Block) {
	tones := [...]kit.Tone{Neutral: kit.Ink, Quiet: kit.Muted, Good: kit.Good, Bad: kit.Bad}
	v.heading.SetText(block.Heading)
	v.text.Set(block.Text, kit.TextStyle{Tone: tones[block.Tone]})
	v.buttons = block.Buttons
	kit.SetVisible(v.heading, block.Heading != "")
	kit.SetVisible(v.text, block.Text != "")
	kit.SetVisible(v.flow, len(block.Buttons) > 0)
	kit.SetVisible(v.content, v.heading.Visible() || v.text.Visible() || v.flow.Visible())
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
	w.UI.MenusChanged()
}

// RefreshSheet draws the sheet, the verdict and the board again.
func (w *Workspace) RefreshSheet() {
	w.layout.sheet.refresh()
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
		w.UI.MenusChanged()
	}
}
