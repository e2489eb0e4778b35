package format

import (
	"regexp"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
)

const (
	digitChars   = "0123456789"
	letterChars  = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
	bracketChars = "[]{}()"
)

// pattern returns a regular expression that is compiled when it is first needed.
func pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

// isBlank is false for 0, which is a blank unless the digits count from it.
func isBlank(c byte) bool {
	return c == '.' || c == '_' || c == '-' || c == '*' || c == '?' || c|0x20 == 'x'
}

// isLetter is false for x, which is usually a blank.
func isLetter(c byte) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' && c|0x20 != 'x' }

func isNumber(text string) bool { return text != "" && countBytes(text, isDigit) == len(text) }

// containsOneOf is [strings.ContainsAny] for a few ASCII characters, and faster on long lines.
func containsOneOf(text, chars string) bool {
	for i := range len(chars) {
		if strings.IndexByte(text, chars[i]) >= 0 {
			return true
		}
	}
	return false
}

func countBytes(text string, is func(byte) bool) (count int) {
	for i := range len(text) {
		if is(text[i]) {
			count++
		}
	}
	return count
}

// foreign stands for any character outside ASCII that means nothing in a grid.
const foreign = '~'

// toASCII undoes what word processors, web pages and forums do to a grid, and
// leaves one byte for each character.
func toASCII(text string) string {
	if strings.Contains(text, "code]") {
		text = strings.ReplaceAll(strings.ReplaceAll(text, "[code]", ""), "[/code]", "")
	}
	if countBytes(text, func(c byte) bool { return c >= utf8.RuneSelf }) == 0 {
		return text
	}
	return strings.Map(func(r rune) rune {
		switch {
		case r < utf8.RuneSelf:
			return r
		case unicode.Is(unicode.Cf, r): // byte order marks and zero-width spaces
			return -1
		case unicode.IsSpace(r):
			return ' '
		case '！' <= r && r <= '～':
			return r - '！' + '!'
		case strings.ContainsRune("·•∙⋅・□☐", r):
			return '.'
		case strings.ContainsRune("–—−", r):
			return '-'
		case strings.ContainsRune("“”‘’", r):
			return '"'
		case strings.ContainsRune("│┃║┆┊╎¦", r):
			return '|'
		case '─' <= r && r <= '╿':
			return '='
		}
		return foreign
	}, strings.ReplaceAll(text, "…", "..."))
}
