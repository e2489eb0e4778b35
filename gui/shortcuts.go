package gui

import (
	"strings"

	"fyne.io/fyne/v2"

	"backtrack/assets"
	"backtrack/engine/picture"
	"backtrack/gui/host"
	"backtrack/gui/kit"
)

// showShortcuts opens the sheet of shortcuts, in two columns.
func (w *Window) showShortcuts() {
	const lineHeight, keysWidth = 23, 145
	text := strings.TrimSpace(assets.Shortcuts)
	if w.system == host.Mac {
		text = strings.ReplaceAll(text, "Ctrl", "Cmd")
	}
	lines := strings.Split(text, "\n")
	rows := (len(lines) + 1) / 2
	sheet := kit.NewSurface(w.UI, fyne.NewSize(800, float32(rows)*lineHeight), func(s *picture.Scene) {
		for i, line := range lines {
			at := s.Bounds.Column(i/rows, 2, 20).Row(i%rows, rows, 0).At(0, 0.5)
			keys, does, isKey := strings.Cut(line, "\t")
			pen := picture.Pen{Face: picture.Bold, Size: kit.TextSize, Color: s.Palette.Accent}
			if isKey {
				pen.Size, pen.Color = kit.TextSize-1, s.Palette.Ink
			}
			s.Text(keys, at, pen)
			s.Text(does, at.Add(keysWidth, 0), picture.Pen{Size: pen.Size, Color: s.Palette.Muted})
		}
	})
	w.UI.Show(kit.Box{Title: "Keyboard shortcuts", Content: sheet, Buttons: []kit.Button{kit.Close()}})
}
