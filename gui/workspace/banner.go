package workspace

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"backtrack/engine/picture"
	"backtrack/gui/kit"
)

// A notice is what a banner says and offers.
type notice struct {
	title, detail string
	tone          kit.Tone
	buttons       []kit.Button
}

// A banner is a tinted strip that shows a notice.
type banner struct {
	content       *fyne.Container
	ask           func() notice
	shown         notice
	title, detail *kit.Text
}

func newBanner(ui *kit.UI, ask func() notice) *banner {
	b := &banner{ask: ask, title: kit.NewText("", kit.TextStyle{}), detail: kit.NewText("", kit.TextStyle{})}
	icon := kit.NewSurface(ui, fyne.NewSize(22, 0), b.drawIcon)
	words := kit.Column(0, nil, b.title, b.detail)
	buttons := kit.NewButtons(ui, picture.Right, func() []kit.Button { return b.shown.buttons })
	b.content = kit.Tinted(func(p *picture.Palette) color.NRGBA {
		_, fill := b.colors(p)
		return fill
	}, kit.Padded(6, 5, kit.Row(kit.Gap, words, icon, words, buttons)))
	return b
}

// Refresh asks for the notice again.
func (b *banner) Refresh() {
	b.shown = b.ask()
	b.title.Set(b.shown.title, kit.TextStyle{Tone: b.shown.tone, Bold: true})
	b.detail.Set(b.shown.detail, kit.TextStyle{Tone: kit.Muted, Size: theme.SizeNameCaptionText})
	b.content.Refresh()
}

func (b *banner) colors(p *picture.Palette) (ink, fill color.NRGBA) {
	switch b.shown.tone {
	case kit.Good:
		return p.Good, p.GoodSoft
	case kit.Warn:
		return p.Warn, p.WarnSoft
	case kit.Bad:
		return p.Bad, p.BadSoft
	case kit.Accent:
		return p.Accent, p.AccentSoft
	default:
		return p.Muted, p.Well
	}
}

func (b *banner) drawIcon(s *picture.Scene) {
	ink, fill := b.colors(s.Palette)
	s.Fill(s.Bounds, fill)
	icon := picture.Around(s.Bounds.Center().Add(3, 0), 11)
	switch b.shown.tone {
	case kit.Good:
		s.Tick(icon, 2, ink)
	case kit.Bad:
		s.Cross(icon.Inset(1, 1), 2, ink)
	case kit.Accent:
		s.Polygon(ink, []picture.Point{icon.At(0.1, 0), icon.At(1, 0.5), icon.At(0.1, 1)})
	default:
		for _, across := range [...]float32{0, 0.5, 1} {
			s.Circle(icon.At(across, 0.5), 1.9, ink)
		}
	}
}
