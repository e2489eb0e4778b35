package problempage

import (
	"time"

	"fyne.io/fyne/v2"

	"backtrack/engine/document"
	"backtrack/gui/kit"
	"backtrack/gui/tab"
)

// pause is how long the typing must rest before it becomes a version of the document.
const pause = 350 * time.Millisecond

func (p *Page) typed() {
	if _, pending := p.editor.draft(); !pending {
		return
	}
	p.keys++
	key := p.keys
	p.UI.After(pause, func() {
		if key == p.keys {
			p.settle()
		}
	})
}

func (p *Page) settle() {
	if text, pending := p.editor.draft(); pending {
		p.editor.settled = text
		p.Edit(func(doc *document.Document) {
			doc.Source = text
			doc.Compiled = nil
		})
	}
}

// Redo makes an undone change again, unless something has been typed since.
func (p *Page) Redo() {
	p.settle()
	p.Workspace.Redo()
}

// editText shows the editor and gives it the keyboard.
func (p *Page) editText() {
	p.SetMode(tab.Edit)
	p.CloseSheet()
	if p.editor.lines.Visible() {
		p.UI.Window.Canvas().Focus(p.editor.field)
	}
}

// leaveText takes the keyboard from the editor, which would keep it even out of sight.
func (p *Page) leaveText() {
	if canvas := p.UI.Window.Canvas(); canvas.Focused() == fyne.Focusable(p.editor.field) {
		canvas.Unfocus()
	}
}

func (p *Page) editLine(line int) {
	p.editText()
	p.editor.goTo(line)
}

// TypedKey implements kit.Page.
func (p *Page) TypedKey(key fyne.KeyName) {
	switch key {
	case fyne.KeyReturn, fyne.KeyEnter:
		p.editText()
	case fyne.KeyEscape:
		p.CloseSheet()
	default:
		p.steer(key)
	}
}

// TypedRune implements kit.Page. Only the editor takes characters.
func (p *Page) TypedRune(rune) {}

// Typing implements kit.Page.
func (p *Page) Typing() []kit.KeyUse {
	return []kit.KeyUse{
		{Keys: "Enter", Does: "Type in the text"},
		{Keys: "Tab, Shift+Tab", Does: "Indent; leave the text"},
		{Keys: "Arrows", Does: "Select a node; scroll a table"},
		{Keys: "Shift+arrows", Does: "Move the selected node"},
	}
}
