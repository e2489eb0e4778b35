package kit

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"backtrack/engine/picture"
)

// An Appearance is a choice of colours.
type Appearance string

// The appearances.
const (
	System Appearance = "system"
	Light  Appearance = "light"
	Dark   Appearance = "dark"
)

// look dresses Fyne's own widgets in the palette and the fonts of our pictures.
type look struct {
	fyne.Theme
	appearance    Appearance
	light, dark   *picture.Palette
	regular, bold fyne.Resource
}

func newLook(appearance Appearance) *look {
	return &look{
		Theme: theme.DefaultTheme(), appearance: appearance, light: picture.Light(), dark: picture.Dark(),
		regular: fyne.NewStaticResource("regular.ttf", picture.Regular.TTF()),
		bold:    fyne.NewStaticResource("bold.ttf", picture.Bold.TTF()),
	}
}

func (l *look) palette(system fyne.ThemeVariant) *picture.Palette {
	if l.appearance == Dark || l.appearance != Light && system == theme.VariantDark {
		return l.dark
	}
	return l.light
}

// palette returns the colours in force, for widgets that have no UI to ask.
func palette() *picture.Palette {
	settings := fyne.CurrentApp().Settings()
	if l, ours := settings.Theme().(*look); ours {
		return l.palette(settings.ThemeVariant())
	}
	return picture.Light()
}

func (l *look) Color(name fyne.ThemeColorName, system fyne.ThemeVariant) color.Color {
	p := l.palette(system)
	switch name {
	case theme.ColorNameMenuBackground, theme.ColorNameOverlayBackground:
		return p.Card
	case theme.ColorNameBackground, theme.ColorNameInputBackground, theme.ColorNameHeaderBackground:
		return p.Page
	case theme.ColorNameButton:
		return p.Well
	case theme.ColorNameForeground:
		// A menu takes the low byte of this colour's alpha, less 5%, for its shortcuts.
		// At full opacity that byte leaves them all but invisible.
		wide := func(channel uint8) uint16 { return uint16(channel) * 0x101 }
		return color.RGBA64{R: wide(p.Ink.R), G: wide(p.Ink.G), B: wide(p.Ink.B), A: 0xffa0}
	case theme.ColorNamePlaceHolder:
		return p.Muted
	case theme.ColorNameDisabled:
		return picture.Mix(p.Muted, p.Card, 0.3)
	case theme.ColorNamePrimary, theme.ColorNameHyperlink:
		return p.Accent
	case theme.ColorNameForegroundOnPrimary:
		return p.OnAccent
	case theme.ColorNameFocus, theme.ColorNameSelection:
		return picture.Fade(p.Accent, 0.22)
	case theme.ColorNameSeparator:
		return p.Border
	case theme.ColorNameInputBorder:
		return picture.Mix(p.Border, p.Muted, 0.45) // all that shows of an empty check box
	case theme.ColorNameError:
		return p.Bad
	case theme.ColorNameWarning:
		return p.Warn
	case theme.ColorNameSuccess:
		return p.Good
	}
	if p.Dark {
		return l.Theme.Color(name, theme.VariantDark)
	}
	return l.Theme.Color(name, theme.VariantLight)
}

func (l *look) Font(style fyne.TextStyle) fyne.Resource {
	switch {
	case style.Monospace || style.Symbol || style.Italic:
		return l.Theme.Font(style)
	case style.Bold:
		return l.bold
	default:
		return l.regular
	}
}

func (l *look) Size(name fyne.ThemeSizeName) float32 {
	switch name {
	case theme.SizeNameInnerPadding:
		return 6
	case theme.SizeNameCaptionText:
		return SmallText
	case theme.SizeNameSubHeadingText:
		return 16
	case theme.SizeNameHeadingText:
		return 22
	case theme.SizeNameInputRadius:
		return picture.CardRadius - 2
	case theme.SizeNameScrollBar:
		return 10
	}
	return l.Theme.Size(name)
}
