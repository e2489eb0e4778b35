package inspect

import (
	"backtrack/engine/picture"
	"backtrack/gui/kit"
)

func link(label string, click func()) kit.Button {
	return kit.Button{Label: label, Style: kit.Link, Click: click}
}

func smallPen(p *picture.Palette) picture.Pen {
	return picture.Pen{Size: kit.SmallText, Color: p.Muted}
}

// magnification returns how much larger than usual an inspector sets its text, so
// that it fills a large area.
func magnification(area picture.Rect) float32 { return min(max(min(area.W/640, area.H/300), 1), 1.5) }
