package gui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"backtrack/assets"
	"backtrack/gui/kit"
)

// showAbout says what the program is, and shows the licence of each thing in it.
func (w *Window) showAbout() {
	const iconSide, listShare = 64, 0.34
	meta := w.UI.App.Metadata()
	icon := canvas.NewImageFromResource(fyne.NewStaticResource("icon.png", assets.Icon))
	icon.FillMode = canvas.ImageFillContain
	icon.SetMinSize(fyne.NewSquareSize(iconSide))
	header := container.NewBorder(nil, nil, icon, nil, widget.NewLabel(
		"Watch backtracking solve Sudoku, Killer Sudoku and N-Queens.\n"+
			"It contains these libraries and fonts, each under its own licence."))

	notices := assets.Notices()
	text := &widget.Label{Wrapping: fyne.TextWrapWord}
	page := container.NewVScroll(text)
	list := widget.NewList(
		func() int { return len(notices) },
		func() fyne.CanvasObject { return &widget.Label{Truncation: fyne.TextTruncateEllipsis} },
		func(i widget.ListItemID, row fyne.CanvasObject) { row.(*widget.Label).SetText(notices[i].Name) },
	)
	list.OnSelected = func(i widget.ListItemID) {
		text.SetText(notices[i].Text)
		page.ScrollToTop()
		w.UI.Window.Canvas().Unfocus() // so that Escape closes the dialog
	}
	split := container.NewHSplit(list, page)
	split.Offset = listShare

	w.UI.Show(kit.Box{
		Title: meta.Name + " " + meta.Version, Content: container.NewBorder(header, nil, nil, nil, split),
		Scroll: page, Size: fyne.NewSize(1000, 600), Buttons: []kit.Button{kit.Close()},
	})
	list.Select(0)
}
