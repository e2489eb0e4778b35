package typeset

import (
	"slices"
	"testing"
	"unicode"

	"codeberg.org/go-fonts/dejavu/dejavusans"
	"github.com/go-text/typesetting/di"
	"github.com/stretchr/testify/require"
)

// newSetter returns a setter whose own font has Arabic and Hebrew.
func newSetter(t *testing.T) *Setter {
	t.Setenv("XDG_CACHE_HOME", t.TempDir())
	s, err := New(dejavusans.TTF)
	require.NoError(t, err)
	return s
}

func TestRunsAreInTheOrderSeen(t *testing.T) {
	s := newSetter(t)
	for text, want := range map[string]string{
		"ab אב גד cd":       "ab דג בא cd",
		"אב ab γδ גד":       "דג ab γδ בא",
		"אב 12":             "12 בא",
		"ab אב 1,200 גד cd": "ab דג 1,200 בא cd",
		"Saved אב 12.png":   "Saved 12 בא.png",
		"ab אב جد":          "ab دج בא",
		"ab אב (גד) cd":     "ab )דג( בא cd", // shaping then mirrors the brackets
		"אב ab (cd)":        "ab (cd) בא",
		"":                  "",
	} {
		var seen []rune
		for _, run := range s.runs([]rune(text)) {
			letters := slices.Clone(run.Text[run.RunStart:run.RunEnd])
			if run.Direction == di.DirectionRTL {
				slices.Reverse(letters)
			}
			seen = append(seen, letters...)
		}
		seen = slices.DeleteFunc(seen, func(r rune) bool { return unicode.Is(unicode.Bidi_Control, r) })
		require.Equal(t, want, string(seen))
	}
	require.Nil(t, s.fonts.system, "the font has all of these")
}

func TestArabicLettersJoin(t *testing.T) {
	s := newSetter(t)
	const initial, medial, final = "\ufe91", "\ufe92", "\ufe90" // the forms of beh
	glyphs := s.Set("ببب").Glyphs
	require.Len(t, glyphs, 3)
	for i, form := range []string{final, medial, initial} {
		require.Equal(t, s.Set(form).Glyphs[0].Outline, glyphs[i].Outline)
	}
}

func TestALineBreakLosesNoText(t *testing.T) {
	s := newSetter(t)
	require.Equal(t, s.Set("אב cd"), s.Set("אב\ncd"))
}

func TestTheSystemHasWhatOurFontLacks(t *testing.T) {
	s := newSetter(t)
	if s.fonts.ResolveFace('数') == s.fonts.own || s.fonts.ResolveFace('क') == s.fonts.own {
		t.Skip("needs fonts for Chinese and Hindi")
	}
	chinese := s.Set("数独").Glyphs
	require.NotEqual(t, chinese[0].Outline, chinese[1].Outline, "two boxes would be equal")
	hindi := s.Set("कि").Glyphs
	require.Equal(t, s.Set("क").Glyphs[0].Outline, hindi[1].Outline, "the vowel is written first")
}
