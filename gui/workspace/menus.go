package workspace

import (
	"cmp"
	"strings"

	"fyne.io/fyne/v2"

	"backtrack/assets"
	"backtrack/engine/format"
	"backtrack/gui/exports"
	"backtrack/gui/kit"
)

// Menus returns the actions that every kind of puzzle has.
func (b *Bench) Menus() kit.Menus {
	return kit.Menus{
		File: []kit.Action{{Label: "Export", Sub: b.exports()}},
		Edit: kit.Groups([]kit.Action{
			{Label: "Undo", Shortcut: &fyne.ShortcutUndo{}, Do: b.Undo},
			{Label: "Redo", Shortcut: &fyne.ShortcutRedo{}, Also: kit.CtrlShift(fyne.KeyZ), Do: b.Redo},
		}, []kit.Action{
			{Label: "Copy", Shortcut: &fyne.ShortcutCopy{}, Do: b.copyLine},
			{Label: "Copy as", Sub: b.copyForms()},
		}),
		Examples: b.examples(),
		Run: kit.Groups(b.Run.Actions(), []kit.Action{
			{Label: "Solve now", Shortcut: kit.Ctrl(fyne.KeyReturn), Also: kit.Ctrl(fyne.KeyEnter), Do: b.SolveNow},
		}),
		View: kit.Groups([]kit.Action{
			{Label: "Show the search", Shortcut: kit.Ctrl(fyne.KeyB), Checked: !b.Folded(), Do: b.flipFolded},
		}, b.layout.inspector.Actions()),
	}
}

// Tools returns the header's buttons, with those of the kind of puzzle first.
func (b *Bench) Tools(own ...kit.Tool) []kit.Tool {
	fold := kit.Tool{Label: "Hide search", Do: b.flipFolded}
	if b.Folded() {
		fold.Label = "Show search"
	}
	return append(own, kit.Tool{Label: "Examples", Sub: b.examples()}, kit.Tool{Label: "Export", Sub: b.exports()}, fold)
}

func (b *Bench) exports() []kit.Action {
	return exports.Actions(b.UI, b.Run, b.Document().Kind, func() exports.Source {
		b.parts.Settle()
		source := exports.Source{Document: b.Document(), Shown: b.Shown()}
		if finding := b.Finding(); finding != nil && b.Run.Rest().Solved {
			source.Solved = finding.Verdict
		}
		return source
	})
}

func (b *Bench) flipFolded() {
	b.CloseSheet()
	b.SetFolded(!b.Folded())
}

func (b *Bench) examples() []kit.Action {
	var actions []kit.Action
	for _, example := range assets.Examples(b.Document().Kind) {
		actions = append(actions, kit.Action{Label: example.Title, About: example.About, Do: func() { b.Load(example.Document()) }})
	}
	return actions
}

func (b *Bench) copyLine() {
	b.parts.Settle()
	line, remark := b.parts.Line()
	b.UI.App.Clipboard().SetContent(line)
	b.UI.Say(cmp.Or(remark, "Copied the board as one line."))
}

func (b *Bench) copyForms() []kit.Action {
	labels := map[format.Form]string{
		format.Line: "One line", format.Grid: "Grid", format.CSV: "CSV", format.JSudoku: "JSudoku", format.Backtrack: "Backtrack file",
	}
	var actions []kit.Action
	for _, form := range format.Forms() {
		actions = append(actions, kit.Action{Label: labels[form], Do: func() {
			b.parts.Settle()
			var text strings.Builder
			if err := format.Write(&text, form, b.Document()); err != nil {
				b.UI.Say(kit.Sentence("nothing was copied: " + err.Error()))
				return
			}
			b.UI.App.Clipboard().SetContent(text.String())
			b.UI.Say("Copied the puzzle.")
		}})
	}
	return actions
}
