package format

import (
	"slices"
	"strings"

	"backtrack/engine/sudoku"
)

// A node is a list or a leaf of JSON, of XML, or of the brackets of a program.
type node struct {
	line     int
	key      string // its name in an object or an element
	text     string // of a leaf
	children []node
	isList   bool
}

// A nest builds nodes as a parser meets them. A list that closes stays in its
// parent while the two could make one line, as a sum and its cells do. Anything
// larger is turned into lines at once, so that memory does not grow with the input.
type nest struct {
	open []node // the outermost first
	held int    // the size of all that they hold
}

// maxHeld is more text than any grid takes, with a line for each cell.
const maxHeld = 16 << 10

func (n *nest) holds() bool { return n.held > 0 }

func (s *scanner) openList(line int, key string) {
	s.nest.held++
	s.nest.open = append(s.nest.open, node{line: line, key: key, isList: true})
}

func (s *scanner) addNode(child node) {
	n := &s.nest
	if len(n.open) == 0 {
		s.emit(child)
		return
	}
	parent := &n.open[len(n.open)-1]
	parent.children = append(parent.children, child)
	n.held += 1 + len(child.text)
	if n.held > maxHeld && !child.isList {
		s.spill(len(n.open))
	}
}

func (s *scanner) closeList() {
	n := &s.nest
	list := n.open[len(n.open)-1]
	n.open = n.open[:len(n.open)-1]
	if cell, ok := list.asCell(); ok {
		list = cell
	}
	if list.leaves() > maxRecord || len(n.open) == 0 {
		s.spill(len(n.open))
		s.emit(list)
		return
	}
	s.addNode(list)
}

// spill turns what the outer lists hold into lines.
func (s *scanner) spill(lists int) {
	for i := range s.nest.open[:lists] {
		list := &s.nest.open[i]
		s.emitChildren(list.children)
		list.children = nil
	}
	s.nest.held = 0
}

// flushNest ends every list that is open.
func (s *scanner) flushNest() {
	for len(s.nest.open) > 0 {
		s.closeList()
	}
}

// maxRecord is the most leaves in a node that can be part of one line.
const maxRecord = 4 * int(sudoku.MaxKiller)

func (n node) leaves() (count int) {
	for _, child := range n.children {
		count += child.leaves()
	}
	return max(count, 1)
}

func (n node) isFlat() bool {
	return n.isList && !slices.ContainsFunc(n.children, func(child node) bool { return child.isList })
}

// emit turns a node into lines.
func (s *scanner) emit(n node) {
	if !n.isList {
		s.emitLeaf(n)
		return
	}
	if text, ok := n.asLine(); ok {
		s.scanLine(n.line, text)
		return
	}
	s.emitChildren(n.children)
	s.gap()
}

func (s *scanner) emitLeaf(n node) {
	text := n.text
	if n.key != "" && len(text) != plainCells && !strings.Contains(text, "\n") && len(text) < longRun*plainCells {
		if len(findWhole(text)) == 0 {
			text = n.key + ": " + text
		}
	}
	line := n.line
	for one := range strings.Lines(text) {
		s.scanLine(line, strings.TrimRight(one, "\r\n"))
	}
}

// emitChildren emits the children of a list, those that share a line together.
func (s *scanner) emitChildren(children []node) {
	for len(children) > 0 {
		entry := children[:entryLength(children)]
		children = children[len(entry):]
		if len(entry) == 1 {
			s.emit(entry[0])
			continue
		}
		together := node{isList: true, children: entry}
		if _, isRecord := together.asRecord(); isRecord || !together.isFlat() && together.isPairs() {
			s.scanLine(entry[0].line, together.spelled())
			continue
		}
		for _, child := range entry {
			if child.isList || strings.ContainsAny(child.text, digitChars) || len(child.text) > longRun {
				s.emit(child)
			}
		}
	}
}

// entryLength returns how many nodes make the first entry of a program's list: those
// on one line, up to the next key of a dictionary.
func entryLength(nodes []node) int {
	length := 1
	for length < len(nodes) && nodes[length].line == nodes[0].line && nodes[length].key == "" && nodes[0].key == "" {
		next := nodes[length]
		alike := next.isList == nodes[length-1].isList
		if alike && !next.isList || next.isList && nodes[length-1].key != "" ||
			strings.HasPrefix(next.text, ",") && strings.Contains(next.text, ":") {
			break
		}
		length++
	}
	return length
}
