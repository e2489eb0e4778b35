package watch

import (
	"backtrack/engine"
	"backtrack/engine/picture"
)

const (
	maskLabelWidth = 66
	bitWidth       = 14
)

func masksWidth(rows []engine.BitRow) float32 {
	return maskLabelWidth + bitWidth*float32(len(rows[0].Bits))
}

// drawMasks shows each mask as ones and zeros, the lowest value on the left, and
// rings one bit of the last. Masks too long for digits become bars.
func drawMasks(s *picture.Scene, area picture.Rect, rows []engine.BitRow, ringed int) {
	p := s.Palette
	for i, row := range rows {
		line := area.Inset(0, -2).Row(i, len(rows), 1)
		label, strip := line.CutLeft(maskLabelWidth * max(1, line.H/20))
		pen := picture.Pen{Size: line.H*0.35 + 5, Color: p.Muted, Align: picture.Right}
		set, result := p.AccentSoft, i == len(rows)-1
		if result {
			pen.Face, pen.Color, set = picture.Bold, p.Ink, p.Accent
		}
		s.Text(row.Label, label.At(1, 0.5).Add(-6, 0), pen)
		width := strip.W / float32(len(row.Bits))
		if width < 6 {
			drawBars(s, strip, row.Bits)
			continue
		}
		for j, bit := range row.Bits {
			box, digit := strip.Column(j, len(row.Bits), 1), "0"
			pen = picture.Pen{Size: min(pen.Size, width*1.3), Color: p.Muted, Align: picture.Center}
			if bit {
				s.Fill(box, set)
				if digit, pen.Color = "1", p.Accent; result {
					pen.Color = p.OnAccent
				}
			}
			s.Text(digit, box.Center(), pen)
			if result && j == ringed {
				s.Outline(box.Inset(-1, -1), 2, 2, p.Warn)
			}
		}
	}
}

// drawBars shows each run of ones as a bar.
func drawBars(s *picture.Scene, strip picture.Rect, bits []bool) {
	s.Fill(strip, s.Palette.Page)
	for start := 0; start < len(bits); start++ {
		end := start
		for end < len(bits) && bits[end] {
			end++
		}
		if end > start {
			bar := strip.Column(start, len(bits), 0)
			bar.W = max(bar.W*float32(end-start), 1/s.Scale)
			s.Fill(bar, s.Palette.Accent)
			start = end
		}
	}
}
