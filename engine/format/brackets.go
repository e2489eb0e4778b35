package format

import (
	"fmt"
	"strings"
)

// brackets reads the nested lists of programming languages. Each innermost
// list is a row, on however many lines, and all that stands outside is syntax.
type brackets struct {
	depth   int
	open    bool // the latest bracket was an opening one
	line    int
	content []byte
}

func (s *scanner) scanBrackets(line int, text string) error {
	b := &s.brackets
	for {
		at := strings.IndexAny(text, bracketChars)
		if at < 0 {
			break
		}
		if strings.IndexByte("[{(", text[at]) >= 0 {
			*b = brackets{depth: b.depth + 1, open: true, line: line, content: b.content[:0]}
			if b.depth > maxDepth {
				return tooDeep(line)
			}
		} else {
			s.closeBracket(text[:at])
		}
		text = text[at+1:]
	}
	if !b.open {
		return nil
	}
	if words := tidyWords(strings.FieldsFunc(text, isSeparator)); countBytes(strings.Join(words, ""), isLetter) > 2 &&
		!sameLength(words) {
		s.endBlock(false) // the bracket was punctuation
		b.depth = 0
	} else if b.content = append(append(b.content, text...), ' '); len(b.content) > maxObject {
		return tooLong(fmt.Sprint("the list on line ", b.line), maxObject)
	}
	return nil
}

// closeBracket ends a list, of which text is the last part.
func (s *scanner) closeBracket(text string) {
	b := &s.brackets
	innermost := b.open
	b.depth, b.open = max(0, b.depth-1), false
	if innermost {
		s.addRow(parseRow(b.line, strings.TrimSuffix(strings.TrimSpace(string(b.content)+text), ",")))
	} else {
		s.endParagraph()
	}
}
