package format

import (
	"strings"
)

var subscripts = pattern(`\b[A-Za-z_]\w*(\[\d+\])+`)

// scanBrackets reads a line of the nested lists of programming languages. All
// brackets are alike, and they need not match, since prose has brackets too.
func (s *scanner) scanBrackets(line int, text string) error {
	if strings.Contains(text, "[") {
		text = subscripts().ReplaceAllStringFunc(text, strings.NewReplacer("[", " ", "]", " ").Replace)
	}
	if !strings.ContainsAny(text, bracketChars) && (isProse(text) || findWhole(strings.TrimSpace(text)) != nil) {
		s.flushNest() // the bracket was punctuation, or holds only whole puzzles
		s.scanLine(line, text)
		return nil
	}
	if len(s.nest.open) == 0 {
		s.openList(line, "") // the line itself
	}
	for {
		at := strings.IndexAny(text, bracketChars)
		if at < 0 {
			break
		}
		s.addFragment(line, text[:at])
		switch opens := strings.IndexByte("[{(", text[at]) >= 0; {
		case opens && len(s.nest.open) > maxDepth:
			return tooDeep(line)
		case opens:
			s.openList(line, "")
		case len(s.nest.open) > 1:
			s.closeList()
		}
		text = text[at+1:]
	}
	s.addFragment(line, text)
	if len(s.nest.open) == 1 {
		s.spill(1)
		s.nest.open = nil
	}
	return nil
}

func isProse(text string) bool { return parseRow(0, text).kind == words }

func (s *scanner) addFragment(line int, text string) {
	if strings.Trim(text, " \t,;") != "" {
		s.addNode(node{line: line, text: text})
	}
}
