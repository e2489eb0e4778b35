package format

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
)

// An object gathers the lines from an opening brace to its closing one, which
// may be a .backtrack document, an f-puzzles one, or other text with a grid in it.
type object struct {
	line            int
	text            []byte
	depth           int
	quoted, escaped bool
}

func (o *object) open() bool { return o.depth > 0 }

// scan reads one line of the input.
func (s *scanner) scan(line int, text string) error {
	for o := &s.object; ; {
		if !o.open() {
			start := objectStart(text)
			if start < 0 {
				return s.scanText(line, text)
			}
			if err := s.scanText(line, text[:start]); err != nil {
				return err
			}
			*o, text = object{line: line}, text[start:]
		}
		text = o.take(text)
		switch {
		case len(o.text) > maxObject:
			return tooLong(fmt.Sprint("the object on line ", o.line), maxObject)
		case o.depth > maxDepth:
			return tooDeep(line)
		case o.open():
			o.text = append(o.text, '\n')
			return nil
		}
		if err := s.endObject(); err != nil || text == "" {
			return err
		}
	}
}

// objectStart finds a brace that a key, or the end of the line, follows.
func objectStart(text string) int {
	for at := 0; ; at++ {
		next := strings.IndexByte(text[at:], '{')
		if next < 0 || at == 0 && strings.HasPrefix(text, "#") {
			return -1
		}
		at += next
		if rest := strings.TrimLeft(text[at+1:], " \t"); rest == "" || rest[0] == '"' {
			return at
		}
	}
}

// take adds text up to the closing brace, and returns what follows that.
func (o *object) take(text string) (rest string) {
	for i := range len(text) {
		switch c := text[i]; {
		case o.escaped:
			o.escaped = false
		case c == '"':
			o.quoted = !o.quoted
		case o.quoted:
			o.escaped = c == '\\'
		case c == '{' || c == '[':
			o.depth++
		case c == '}' || c == ']':
			o.depth--
		}
		if o.depth == 0 || o.depth > maxDepth {
			text, rest = text[:i+1], text[i+1:]
			break
		}
	}
	o.text = append(o.text, text...)
	return rest
}

func (s *scanner) endObject() error {
	line, data := s.object.line, s.object.text
	s.object = object{}
	text := string(data)
	lower := strings.ToLower(text)
	var doc Document
	var err error
	switch {
	case len(data) == 0:
		return nil
	case strings.Contains(text, `"backtrack"`):
		err = doc.UnmarshalJSON(data)
	case strings.Contains(text, `"grid"`) && json.Unmarshal(data, &struct{ Grid [][]struct{} }{}) == nil:
		doc, err = decodeFPuzzles(data)
	case strings.Contains(lower, `cages"`) || strings.Contains(lower, `cage"`):
		err = errors.New("this JSON has cages, but is neither a .backtrack file nor an f-puzzles puzzle")
	default:
		for part := range strings.SplitSeq(text, "\n") {
			if err := s.scanText(line, part); err != nil {
				return err
			}
			line++
		}
		return nil
	}
	s.endBlock(false)
	s.keep(line, doc, err)
	return nil
}
