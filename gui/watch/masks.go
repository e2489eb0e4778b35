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

// drawMasks shows each mask as ones and zeros under the values that they stand
// for, and rings one bit of the last. Masks too long for digits become bars.
func drawMasks(s *picture.Scene, area picture.Rect, rows []engine.BitRow, ringed int, name func(value int) string) {
	p, count := s.Palette, len(rows[0].Bits)
	area = area.Inset(0, -3)
	lineHeight := area.H / float32(len(rows)+1)
	labelWidth := maskLabelWidth * max(1, lineHeight/17)
	heading, area := area.CutTop(lineHeight)
	legend, values := heading.CutLeft(labelWidth)
	small := picture.Pen{Size: lineHeight*0.35 + 4, Color: p.Muted, Align: picture.Right}
	s.Text("1 = allowed", legend.At(1, 0.45).Add(-6, 0), small)
	small.Align, small.Face = picture.Center, picture.Bold
	for i := range count {
		if box := values.Column(i, count, 1); small.Width(name(count)) <= box.W+2 {
			s.Text(name(i+1), box.At(0.5, 0.45), small)
		}
	}
	for i, row := range rows {
		line := area.Row(i, len(rows), 1)
		label, strip := line.CutLeft(labelWidth)
		pen := picture.Pen{Size: line.H*0.35 + 5, Color: p.Muted, Align: picture.Right}
		set, result := p.AccentSoft, i == len(rows)-1
		if result {
			pen.Face = picture.Bold
			pen.Color = p.Ink
			set = p.Accent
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
				digit, pen.Color = "1", p.Accent
				if result {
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
