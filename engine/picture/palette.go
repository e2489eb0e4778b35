package picture

import "image/color"

// A Palette gives each role its colour. A "Soft" colour is a background on which
// its namesake can be read.
type Palette struct {
	Dark bool

	Page, Card, Well, Border color.NRGBA // Well is sunk into a card: givens, tracks
	Ink, Muted               color.NRGBA
	OnAccent                 color.NRGBA // text on Accent or Bad

	Accent, AccentSoft color.NRGBA // the solver's digits, the selection
	Good, GoodSoft     color.NRGBA // solved, forced
	Warn, WarnSoft     color.NRGBA // the cell being decided
	Bad, BadSoft       color.NRGBA // rejections, clashes, dead ends
	Player             color.NRGBA // a person's own entries

	LightSquare, DarkSquare     color.NRGBA
	LightAttacked, DarkAttacked color.NRGBA // the same squares, drained of colour
}

func rgb(hex uint32) color.NRGBA {
	return color.NRGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 255}
}

// Light returns the palette for light windows and for paper.
func Light() *Palette {
	return &Palette{
		Page: rgb(0xF3F4F8), Card: rgb(0xFFFFFF), Well: rgb(0xE8EAF0), Border: rgb(0xD7DBE4),
		Ink: rgb(0x1B2130), Muted: rgb(0x5F687C), OnAccent: rgb(0xFFFFFF),
		Accent: rgb(0x2457D6), AccentSoft: rgb(0xE1EAFD),
		Good: rgb(0x14764D), GoodSoft: rgb(0xE0F2E9),
		Warn: rgb(0xA66200), WarnSoft: rgb(0xFFF2CF),
		Bad: rgb(0xC3332A), BadSoft: rgb(0xFBE2DF),
		Player:      rgb(0x8236BF),
		LightSquare: rgb(0xF7F9FF), DarkSquare: rgb(0xB7C9F2),
		LightAttacked: rgb(0xE3E1DF), DarkAttacked: rgb(0xC9C6C3),
	}
}

// Dark returns the palette for dark windows.
func Dark() *Palette {
	return &Palette{
		Dark: true,
		Page: rgb(0x12151C), Card: rgb(0x1C212C), Well: rgb(0x2C3342), Border: rgb(0x384152),
		Ink: rgb(0xE8EBF2), Muted: rgb(0x9AA4B8), OnAccent: rgb(0x0E1320),
		Accent: rgb(0x7CA5FF), AccentSoft: rgb(0x22324F),
		Good: rgb(0x5FD19B), GoodSoft: rgb(0x17352B),
		Warn: rgb(0xF2B84B), WarnSoft: rgb(0x3E3319),
		Bad: rgb(0xFF8378), BadSoft: rgb(0x452327),
		Player:      rgb(0xD3A1FF),
		LightSquare: rgb(0x46557B), DarkSquare: rgb(0x2E3A59),
		LightAttacked: rgb(0x33343A), DarkAttacked: rgb(0x202126),
	}
}

// Mix returns the colour a share of the way from a to b.
func Mix(a, b color.NRGBA, share float32) color.NRGBA {
	mix := func(x, y uint8) uint8 { return uint8(float32(x) + (float32(y)-float32(x))*share + 0.5) }
	return color.NRGBA{R: mix(a.R, b.R), G: mix(a.G, b.G), B: mix(a.B, b.B), A: mix(a.A, b.A)}
}

// Fade returns the colour with a share of its opacity.
func Fade(c color.NRGBA, share float32) color.NRGBA {
	c.A = uint8(float32(c.A) * share)
	return c
}

// Heat returns the colour for a share, from 0 to 1, of the greatest heat. Ink
// can be read on all of them.
func (p *Palette) Heat(share float32) color.NRGBA {
	warm, hot := rgb(0xFFD97A), rgb(0xEE6A45)
	if p.Dark {
		warm, hot = rgb(0x6B4E1B), rgb(0xC2402A)
	}
	if share < 0.5 {
		return Mix(p.Card, warm, 2*share)
	}
	return Mix(warm, hot, 2*share-1)
}
