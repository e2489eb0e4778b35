package format

import (
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"strings"
)

var markupStart = pattern(`^\x{feff}?\s*<(\?xml|!|[A-Za-z][\w.-]+(>|\s+\w+=|\s*$))`)

// A markup hands the elements of XML or HTML to the nest.
type markup struct {
	*scanner
	decoder *xml.Decoder
	input   *io.LimitedReader
	before  int // lines of the input before the first
}

func newMarkup(s *scanner, in io.Reader, firstLine int) *markup {
	m := &markup{scanner: s, input: &io.LimitedReader{R: in}, before: firstLine - 1}
	m.decoder = xml.NewDecoder(m.input)
	m.decoder.Strict = false
	m.decoder.AutoClose = xml.HTMLAutoClose
	m.decoder.Entity = xml.HTMLEntity
	m.decoder.CharsetReader = func(_ string, in io.Reader) (io.Reader, error) { return in, nil }
	return m
}

// step reads one token. At the end its error is [io.EOF].
func (m *markup) step() error {
	line, _ := m.decoder.InputPos()
	line += m.before
	m.input.N = maxObject
	token, err := m.decoder.Token()
	switch {
	case m.input.N == 0:
		return tooLong(fmt.Sprint("the element on line ", line), maxObject)
	case err != nil:
		return err
	}
	switch token := token.(type) {
	case xml.StartElement:
		return m.start(line, token)
	case xml.EndElement:
		m.closeElement()
	case xml.CharData:
		text := toASCII(string(token))
		if trimmed := strings.TrimSpace(text); trimmed != "" {
			m.addNode(node{line: line, text: text})
		}
	}
	return nil
}

func (m *markup) start(line int, element xml.StartElement) error {
	switch {
	case len(m.nest.open) >= maxDepth:
		return tooDeep(line)
	case element.Name.Local == "ksudoku":
		return errors.New("KSudoku's saved games cannot be read: copy the puzzle as digits")
	case element.Name.Local == "script" || element.Name.Local == "style":
		return m.decoder.Skip()
	}
	m.openList(line, element.Name.Local)
	for _, attribute := range element.Attr {
		name := attribute.Name.Local
		if fieldOf(name) != otherField || strings.ContainsAny(attribute.Value, digitChars) {
			m.addNode(node{line: line, key: name, text: toASCII(attribute.Value)})
		}
	}
	return nil
}

// closeElement makes an element that holds only text a leaf with the element's name.
func (m *markup) closeElement() {
	element := m.nest.open[len(m.nest.open)-1]
	_, isCell := element.asCell()
	if isCell || len(element.children) != 1 || element.children[0].isList || element.children[0].key != "" {
		m.closeList()
		return
	}
	m.nest.open = m.nest.open[:len(m.nest.open)-1]
	m.addNode(node{line: element.line, key: element.key, text: element.children[0].text})
}

var openSudokuCell = pattern(`(\d)\|[-\d,]*\|([01])\|`)

// findOpenSudoku reads the cells of OpenSudoku's own export: for each its digit, its
// notes, and whether it can be edited.
func findOpenSudoku(text string) []part {
	if strings.Count(text, "|") != 3*plainCells {
		return nil
	}
	cells := openSudokuCell().FindAllStringSubmatch(text, -1)
	if len(cells) != plainCells {
		return nil
	}
	digits := make([]string, plainCells)
	for i, cell := range cells {
		digits[i] = cell[1]
		if editable := cell[2] == "1"; editable && cell[1] != "0" {
			digits[i] = "+" + cell[1]
		}
	}
	return []part{flatPart(0, digits)}
}
