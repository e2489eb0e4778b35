package board

import (
	"image/color"
	"strings"

	"golang.org/x/image/colornames"

	"backtrack/engine/picture"
)

// namedColor returns the colour with a name of CSS, in any letter case, and an ink
// that can be read on it. The commonest are toned to suit both themes.
func namedColor(name string) (fill, ink color.NRGBA, named bool) {
	name = strings.ToLower(name)
	c, named := colornames.Map[name]
	switch name {
	case "red":
		c = color.RGBA{0xD9, 0x40, 0x36, 0xFF}
	case "green":
		c = color.RGBA{0x1F, 0x96, 0x57, 0xFF}
	case "blue":
		c = color.RGBA{0x3B, 0x6F, 0xE8, 0xFF}
	case "yellow":
		c = color.RGBA{0xF5, 0xCE, 0x3E, 0xFF}
	}
	const darkInkFrom = 140
	ink = picture.Light().OnAccent
	if color.GrayModel.Convert(c).(color.Gray).Y >= darkInkFrom {
		ink = picture.Light().Ink
	}
	return color.NRGBA(c), ink, named
}
