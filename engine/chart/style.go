package chart

import "backtrack/engine/picture"

// SmallText is the size of legends and captions.
const SmallText = 12

// SmallPen returns the pen for legends and captions.
func SmallPen(p *picture.Palette) picture.Pen {
	return picture.Pen{Size: SmallText, Color: p.Muted}
}

// Magnification returns how much larger than usual an inspector sets its text, so
// that it fills a large area.
func Magnification(area picture.Rect) float32 { return min(max(min(area.W/640, area.H/300), 1), 1.5) }
