package problempage

import (
	"slices"

	"fyne.io/fyne/v2"

	"backtrack/engine/document"
	"backtrack/gui/kit"
)

// starter is the text of a new problem. It uses each of the three functions.
const starter = `# Name the variables, and the values that each may take.
variables(["A", "B", "C"], [1, 2, 3])

# Say what must hold.
all_different(["A", "B", "C"])
constraint(lambda a, b: a < b, ["A", "B"])
`

// Menus implements kit.Page.
func (p *Page) Menus() kit.Menus {
	menus := p.Workspace.Menus()
	menus.File = kit.Groups([]kit.Action{
		{Label: "New problem", Shortcut: kit.Ctrl(fyne.KeyN), Do: p.startAfresh},
	}, p.needingProblem(menus.File))
	menus.Edit = slices.DeleteFunc(menus.Edit, func(a kit.Action) bool { return a.Label == "Copy as" })
	menus.Board = []kit.Action{
		{Label: "Type in the text", Do: p.editText},
		{Label: "Explain the verdict", Shortcut: kit.Ctrl(fyne.KeyE), Do: p.explain},
		{Label: "Lay the graph out again", Do: func() { p.arrange(nil) }},
	}
	menus.Run = p.needingProblem(kit.Groups(menus.Run, []kit.Action{
		{Label: "Last change of the selected variable", Shortcut: kit.Ctrl(fyne.KeyL), Do: p.lastChange},
	}))
	return menus
}

// Tools implements kit.Page.
func (p *Page) Tools() []kit.Tool {
	tools := p.Workspace.Tools(kit.Tool{Label: "New", Do: p.startAfresh})
	export := &tools[len(tools)-1]
	export.Sub = p.needingProblem(export.Sub)
	return tools
}

// needingProblem makes actions wait for the text to be compiled, so that none of
// them works on the graph of an earlier text.
func (p *Page) needingProblem(actions []kit.Action) []kit.Action {
	actions = slices.Clone(actions)
	for i, action := range actions {
		actions[i].Sub = p.needingProblem(action.Sub)
		if action.Do != nil {
			actions[i].Do = func() { p.whenCompiled(action.Do) }
		}
	}
	return actions
}

func (p *Page) startAfresh() {
	p.Load(document.FromSource(starter))
	p.editText()
}

func (p *Page) lastChange() {
	if variable := p.selectedVariable(); variable >= 0 {
		p.Run.LastChange(variable)
	} else {
		p.UI.Say("Select a variable first.")
	}
}
