package kit

import (
	"image/color"

	"fyne.io/fyne/v2"

	"backtrack/engine/picture"
)

// segmentInset is the margin between a bar and its segments.
const segmentInset = 3

// A Choice is a few labels of which one is chosen.
type Choice struct {
	Labels []string
	Chosen int
	Choose func(index int)
}

// Button returns a button that names what is chosen, and drops the choice down.
func (c Choice) Button() (button Button) {
	for i, label := range c.Labels {
		button.Menu = append(button.Menu, Action{Label: label, Checked: i == c.Chosen, Do: func() { c.Choose(i) }})
		if i == c.Chosen {
			button.Label = label
		}
	}
	return button
}

func choiceButtons(style Style, ask func() Choice) func() []Button {
	return func() []Button {
		choice := ask()
		buttons := make([]Button, len(choice.Labels))
		for i, label := range choice.Labels {
			click := When(choice.Choose != nil, func() { choice.Choose(i) })
			buttons[i] = Button{Label: label, Style: style, Click: click, chosen: i == choice.Chosen}
		}
		return buttons
	}
}

// NewSegments returns a choice as the segments of one bar.
func NewSegments(ui *UI, choice func() Choice) *Buttons {
	g := newButtons(ui, choiceButtons(segment, choice), inBar)
	g.back = newBackdrop(picture.CardRadius, func(p *picture.Palette) color.NRGBA { return p.Well })
	return g
}

// inBar gives segments equal widths if there is room, and else widths in proportion.
func inBar(sizes []fyne.Size, room fyne.Size) (places []picture.Rect, least fyne.Size) {
	if len(sizes) == 0 {
		return nil, least
	}
	var total, widest float32
	for _, size := range sizes {
		total += size.Width
		widest = max(widest, size.Width)
	}
	bar := picture.Rect{W: room.Width, H: room.Height}.Inset(segmentInset, segmentInset)
	at, count := bar, float32(len(sizes))
	for _, size := range sizes {
		at.W = bar.W / count
		if widest > at.W {
			at.W = bar.W * size.Width / total
		}
		places = append(places, at)
		at.X += at.W
	}
	return places, fyne.NewSize(total+2*segmentInset, ButtonHeight)
}

// NewTabs returns a choice as tabs from the left, the chosen one underlined.
func NewTabs(ui *UI, choice func() Choice) *Buttons {
	return newButtons(ui, choiceButtons(tab, choice), inRow(picture.Left, 0, true))
}

// NewPageTabs is NewTabs in the larger type of the window's header.
func NewPageTabs(ui *UI, choice func() Choice) *Buttons {
	return newButtons(ui, choiceButtons(pageTab, choice), inRow(picture.Left, 0, true))
}
