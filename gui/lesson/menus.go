package lesson

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"backtrack/gui/kit"
)

// Menus implements kit.Page.
func (p *Page) Menus() kit.Menus {
	if p.course == nil {
		return kit.Menus{}
	}
	return kit.Menus{
		Board: p.boardActions(),
		Run:   p.runActions(),
		View: kit.Groups([]kit.Action{
			{Label: "Next page", Shortcut: kit.Ctrl(fyne.KeyRight), Do: p.next},
			{Label: "Previous page", Shortcut: kit.Ctrl(fyne.KeyLeft), Do: p.previous},
			{Label: "Chapter", Sub: p.chapters(false)},
			{Label: "Start the course again", Do: p.forget},
		}, []kit.Action{
			{Label: "Presentation", Key: fyne.KeyF5, Checked: p.presenting(), Do: p.flipPresenting},
		}),
	}
}

// Tools implements kit.Page.
func (p *Page) Tools() []kit.Tool {
	if p.course == nil {
		return nil
	}
	present := kit.Tool{Label: "Present", Do: p.flipPresenting}
	if p.presenting() {
		present.Label = "End presentation"
	}
	return []kit.Tool{p.openAction(), {Label: "Chapters", Sub: p.chapters(true)}, present}
}

func (p *Page) flipPresenting() { p.present(!p.presenting()) }

func (p *Page) chapters(described bool) (actions []kit.Action) {
	for i, chapter := range p.course.Chapters {
		action := kit.Action{Label: chapter.Title, Checked: i == p.page().Chapter, Do: func() { p.openChapter(i) }}
		if len(chapter.Questions) > 0 {
			action.Label = strconv.Itoa(i+1) + ". " + action.Label
		}
		if described {
			action.About = chapter.About
		}
		actions = append(actions, action)
	}
	return actions
}

func (p *Page) boardActions() []kit.Action {
	if p.demo() == nil {
		return nil
	}
	page := p.page()
	actions := []kit.Action{p.openAction()}
	if len(page.Demos) > 1 {
		actions = append(actions, kit.Action{Label: "Switch the demonstration", Key: fyne.KeyS, Do: p.switchDemo})
	}
	if p.demo().Input.Help != "" {
		actions = append(actions,
			kit.Action{Label: "Edit the input…", Shortcut: kit.Ctrl(fyne.KeyE), Do: p.edit},
			kit.Action{Label: "Restore the example", Do: func() { p.setInput("") }})
	}
	if page.Starter {
		actions = append(actions, p.starterActions()...)
	}
	if each, ok := p.view.inspectors[page.Panel]; ok && len(each.Actions()) > 0 {
		actions = append(actions, kit.Action{Label: "Panel", Sub: each.Actions()})
	}
	if page.Game {
		actions = append(actions, kit.Action{Label: "Back up", Key: fyne.KeyBackspace, Do: p.backUp})
	}
	return actions
}

func (p *Page) switchDemo() { p.showDemo((p.variant + 1) % len(p.page().Demos)) }

// runActions returns the usual Run menu, less what the page decides. Page Down and
// Page Up go from stop to stop unless there is a transport for them to step.
func (p *Page) runActions() []kit.Action {
	var actions []kit.Action
	if p.page().Watched() {
		actions = slices.DeleteFunc(p.run.Actions(), func(a kit.Action) bool { return a.Label == "Strategy" })
	}
	forward := kit.Action{Label: "Go on with the demonstration", Do: p.forward}
	backward := kit.Action{Label: "Go back in the demonstration", Do: p.backward}
	if p.presenting() || actions == nil {
		forward.Key, backward.Key = fyne.KeyPageDown, fyne.KeyPageUp
		for i, action := range actions {
			if action.Key == forward.Key || action.Key == backward.Key {
				actions[i].Key = ""
			}
		}
	}
	return kit.Groups([]kit.Action{{Label: "Show me", Key: fyne.KeyReturn, Do: p.showNext}, forward, backward}, actions)
}

// TypedKey implements kit.Page.
func (p *Page) TypedKey(key fyne.KeyName) {
	switch {
	case p.course == nil:
	case key == fyne.KeyEscape:
		p.present(false)
	case p.page().Game && !p.presenting():
		p.moveSelection(key)
	case key == fyne.KeyRight && p.presenting():
		p.forward()
	case key == fyne.KeyLeft && p.presenting():
		p.backward()
	case key == fyne.KeyRight:
		p.next()
	case key == fyne.KeyLeft:
		p.previous()
	}
}

// TypedRune implements kit.Page. A digit is a move in a game, and opens an option.
func (p *Page) TypedRune(r rune) {
	switch n := int(r - '0'); {
	case p.course == nil || n < 1:
	case p.page().Game && n <= p.gameSize():
		p.guess(n)
	case n <= len(p.page().Options):
		p.choose(n - 1)
	}
}
