package typeset

import (
	"bytes"
	"io"
	"log"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/fontscan"
)

// fonts are a typeface of our own, and the system's for what it lacks.
type fonts struct {
	own    *font.Face
	system *fontscan.FontMap // nil until it is needed
}

func newFonts(ttf []byte) (*fonts, error) {
	own, err := font.ParseTTF(bytes.NewReader(ttf))
	return &fonts{own: own}, err
}

// ResolveFace implements shaping.Fontmap.
func (f *fonts) ResolveFace(r rune) *font.Face {
	if draws(f.own, r) {
		return f.own
	}
	if f.system == nil {
		f.system = systemFonts(f.own.Describe().Aspect)
	}
	if face := f.system.ResolveFace(r); face != nil && draws(face, r) {
		return face
	}
	return f.own
}

// draws reports whether a face has an outline for a character, as a font of
// coloured emoji may not.
func draws(face *font.Face, r rune) bool {
	id, has := face.NominalGlyph(r)
	if has {
		_, has = segments(face, id)
	}
	return has
}

// systemFonts reads the index of installed fonts that go-text keeps in the user's
// cache folder, and makes it if there is none.
func systemFonts(aspect font.Aspect) *fontscan.FontMap {
	system := fontscan.NewFontMap(log.New(io.Discard, "", 0))
	if err := system.UseSystemFonts(""); err != nil {
		log.Println("cannot use the system's fonts:", err)
	}
	// The plain faces of Linux, Windows and macOS come first, or a script might be
	// set in whichever calligraphic font has it.
	system.SetQuery(fontscan.Query{Aspect: aspect, Families: []string{
		"Noto Sans Arabic", "Noto Sans Hebrew", "Noto Sans Devanagari", "Noto Sans CJK SC",
		"Segoe UI", "Nirmala UI", "Microsoft YaHei",
		"Geeza Pro", "Arial Hebrew", "Kohinoor Devanagari", "PingFang SC",
		fontscan.SansSerif,
	}})
	return system
}
