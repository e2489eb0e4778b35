package gui

import (
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"backtrack/engine/document"
	"backtrack/engine/document/undo"
	"backtrack/gui/kit"
	"backtrack/gui/workspace"
)

func (w *Window) askTitle(b *workspace.Workspace) {
	b.Settle()
	if b.Editable() {
		answer := func(title string) {
			b.Edit(func(doc *document.Document) { doc.Title = strings.TrimSpace(title) })
		}
		w.UI.Ask(kit.Question{Title: "Title of the puzzle", Label: "Title", Text: b.Document().Title, Answer: answer})
	}
}

// retitle names the board in the window's title: "*Title — file — Backtrack".
func (w *Window) retitle() {
	var mark string
	var parts []string
	if b := w.workspace(); b != nil {
		v := b.Version()
		parts = []string{brief(v.Document.Title), brief(fileName(v.Origin))}
		if v.Origin.List != "" && v.Origin.Digest == "" {
			parts[1] = strings.TrimSpace(parts[1] + " #" + number(v.Origin))
		}
		if v.Unsaved {
			mark = "*"
			if parts[0]+parts[1] == "" {
				parts[0] = "Untitled"
			}
		}
	}
	parts = append(parts, w.UI.App.Metadata().Name)
	if w.saver != nil && w.saver.Failing() {
		parts = append(parts, "not autosaved")
	}
	title := mark + strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), " — ")
	if title != w.UI.Window.Title() {
		w.UI.Window.SetTitle(title)
	}
}

func fileName(origin *undo.Origin) string {
	if origin.Path == "" {
		return ""
	}
	return filepath.Base(origin.Path)
}

// number returns a puzzle's number in its list.
func number(origin *undo.Origin) string { return strconv.Itoa(origin.Index + 1) }

// brief makes any text one short line, for a title bar or a menu.
func brief(text string) string {
	const longest = 60
	isGap := func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }
	letters := []rune(strings.Join(strings.FieldsFunc(text, isGap), " "))
	if len(letters) > longest {
		return string(letters[:longest-1]) + "…"
	}
	return string(letters)
}
