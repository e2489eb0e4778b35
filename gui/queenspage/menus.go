package queenspage

import (
	"slices"

	"fyne.io/fyne/v2"

	"backtrack/engine"
	"backtrack/engine/board"
	"backtrack/engine/document"
	"backtrack/engine/queens"
	"backtrack/engine/words"
	"backtrack/gui/kit"
)

// Menus implements kit.Page.
func (p *Page) Menus() kit.Menus {
	menus := p.Workspace.Menus()
	empty := kit.Action{Label: "Empty board", Shortcut: kit.Ctrl(fyne.KeyN), Do: p.empty}
	menus.File = kit.Groups([]kit.Action{empty}, menus.File)
	menus.Run = kit.Groups(menus.Run, []kit.Action{
		{
			Label: "Last change of the selected row", Shortcut: kit.Ctrl(fyne.KeyL),
			Do: kit.When(!p.playing(), func() { p.Run.LastChange(p.cursor.Row) }),
		},
	})
	tools := []kit.Action{
		{Label: "Count all, or stop counting", Shortcut: kit.Ctrl(fyne.KeyK), Do: p.toggleCount},
		{Label: "Explain the verdict", Shortcut: kit.Ctrl(fyne.KeyE), Do: p.explain},
	}
	if p.playing() {
		tools = p.gameActions()
	}
	menus.Board = kit.Groups([]kit.Action{
		{Label: "Size", Sub: p.sizeActions()},
		{Label: "Place or lift a queen", Do: p.toggle},
	}, tools)
	menus.View = kit.Groups(menus.View, []kit.Action{
		{Label: "Zoom in", Do: func() { p.zoom(2) }},
		{Label: "Zoom out", Do: func() { p.zoom(0.5) }},
		{Label: "Whole board", Do: func() { p.look(board.Camera{}) }},
	})
	return menus
}

// Tools implements kit.Page.
func (p *Page) Tools() []kit.Tool {
	return p.Workspace.Tools(
		kit.Tool{Label: sizeName(p.puzzle().N), Sub: p.sizeActions()},
		kit.Tool{Label: "Clear", Do: p.empty},
	)
}

func sizeName(n int) string { return words.Count(n) + "×" + words.Count(n) }

func (p *Page) sizeActions() []kit.Action {
	var actions []kit.Action
	for _, n := range []int{4, 5, 6, 8, 10, 12, 16, 25, 100, queens.MaxN} {
		actions = append(actions, kit.Action{
			Label: sizeName(n), Checked: n == p.puzzle().N, Do: func() { p.resize(n) },
		})
	}
	return kit.Groups(actions, []kit.Action{{Label: "Other…", Do: p.askSize}})
}

func (p *Page) askSize() {
	p.UI.AskNumber("Board size", "N", int64(p.puzzle().N), 1, queens.MaxN, func(n int64) { p.resize(int(n)) })
}

func (p *Page) empty() {
	p.Load(document.FromQueens(queens.Puzzle{N: p.puzzle().N}))
}

// resize changes N and keeps the placed queens that still fit.
func (p *Page) resize(n int) {
	if n == p.puzzle().N {
		return
	}
	doc := document.FromQueens(p.puzzle().Clone())
	doc.Queens.N = n
	doc.Queens.Placed = slices.DeleteFunc(doc.Queens.Placed, func(queen engine.Square) bool {
		return max(queen.Row, queen.Col) >= n
	})
	p.Load(doc)
}
