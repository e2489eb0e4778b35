package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"backtrack/engine/picture"
)

// Drop opens a list of actions under a rectangle of the control, right edges aligned.
func (c *Control) Drop(under picture.Rect, actions []Action) {
	const inset, tickRoom = 10, 22
	label := picture.Pen{Size: TextSize}
	about := picture.Pen{Size: SmallText}
	size := fyne.NewSize(under.W, 0)
	for _, action := range actions {
		size.Width = max(size.Width, max(label.Width(action.Label), about.Width(action.About))+2*inset+tickRoom)
		size.Height += action.height()
	}
	var popup *widget.PopUp
	lit := -1 // the row that the arrow keys have reached
	list := NewControl(c.ui, size, func(s *picture.Scene, list *Control) {
		rest := s.Bounds
		for i, action := range actions {
			var row picture.Rect
			row, rest = rest.CutTop(action.height())
			if action.Label == "" {
				s.Fill(row.Inset(inset, 4), s.Palette.Border)
				continue
			}
			if list.Part(row, When(action.Do != nil, func() {
				popup.Hide()
				action.Do()
			})) || i == lit {
				s.Round(row, 6, s.Palette.AccentSoft)
			}
			label.Color, about.Color = s.Palette.Ink, s.Palette.Muted
			if action.Do == nil {
				label.Color = picture.Fade(about.Color, 0.6)
			}
			s.Text(action.Label, picture.Pt(inset, row.Y+15), label)
			s.Text(action.About, picture.Pt(inset, row.Y+33), about)
			if action.Checked {
				s.Tick(picture.Around(picture.Pt(row.Right()-inset-5, row.Y+15), 10), 1.6, s.Palette.Accent)
			}
		}
	})
	popup = widget.NewPopUp(list, c.ui.Window.Canvas())
	popup.ShowAtRelativePosition(fyne.NewPos(under.Right()-popup.MinSize().Width, under.Bottom()+2), c.self)
	c.ui.cover(popup.Hide, func(key fyne.KeyName) {
		if isEnter(key) && lit >= 0 {
			popup.Hide()
			actions[lit].Do()
		}
		way := map[fyne.KeyName]int{fyne.KeyDown: 1, fyne.KeyUp: -1}[key]
		for i := lit + way; way != 0 && i >= 0 && i < len(actions); i += way {
			if actions[i].Do != nil {
				lit, way = i, 0
			}
		}
		list.Refresh()
	})
}

func (a Action) height() float32 {
	switch {
	case a.Label == "":
		return 9
	case a.About != "":
		return 46
	default:
		return 30
	}
}
