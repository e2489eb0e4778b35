package kit

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"backtrack/engine/picture"
)

// A browser is the dialog of a [PathQuestion]: a folder's files, and a field for
// a name or a whole path, which keeps the keyboard.
type browser struct {
	PathQuestion
	submit func(path string) // given any path but a folder's

	ui     *UI
	home   string
	dialog *dialog.CustomDialog
	places *Control
	list   *widget.List
	name   *Entry
	footer *Control

	folders, files []string // in Folder
	problem        string
}

func newBrowser(ui *UI, q PathQuestion, verb string) *browser {
	b := &browser{PathQuestion: q, ui: ui, name: NewEntry(ui, "")}
	b.home, _ = os.UserHomeDir() // without one, its places are not offered
	b.places = NewControl(ui, fyne.NewSize(0, ButtonHeight), b.drawPlaces(b.knownPlaces()))
	b.list = widget.NewList(func() int { return len(b.folders) + len(b.files) }, newFileRow, b.fillRow)
	b.list.HideSeparators, b.list.OnSelected = true, b.pick
	b.name.PlaceHolder = "File name or path"
	b.name.OnChanged = func(string) { b.complain("") }
	b.name.OnSubmitted = func(string) { b.confirm() }
	b.footer = NewControl(ui, fyne.NewSize(0, ButtonHeight), func(s *picture.Scene, c *Control) {
		taken := c.Buttons(s, s.Bounds, picture.Right,
			Button{Label: "Cancel", Click: b.dialog.Hide},
			Button{Label: verb, Style: Primary, Click: When(b.name.Text != "", b.confirm)})
		pen := picture.Pen{Size: SmallText, Color: s.Palette.Bad}
		s.Text(pen.Shorten(b.problem, s.Bounds.W-taken-Gap), s.Bounds.At(0, 0.5), pen)
	})
	files := OnPage(ui, b.list)
	b.dialog = dialog.NewCustomWithoutButtons(q.Title, Column(Gap, files, b.places, files, b.name, b.footer), ui.Window)
	return b
}

func (b *browser) show(name string) {
	b.ui.Open(b.dialog)
	b.dialog.Resize(fyne.NewSize(760, 560).Min(b.ui.Window.Canvas().Size().SubtractWidthHeight(40, 40)))
	for _, folder := range []string{b.Folder, b.ui.App.Preferences().String(folderKey), b.home, "."} {
		if isFolder(folder) {
			b.enter(folder)
			break
		}
	}
	b.name.SetText(name)
	b.focus()
	b.name.TypedShortcut(&fyne.ShortcutSelectAll{})
}

func (b *browser) focus() { b.ui.Window.Canvas().Focus(b.name) }

func (b *browser) complain(problem string) {
	b.problem = problem
	b.footer.Refresh()
}

func (b *browser) knownPlaces() []Button {
	var places []Button
	for _, label := range []string{"Home", "Desktop", "Documents", "Downloads"} {
		if folder := filepath.Join(b.home, strings.TrimPrefix(label, "Home")); b.home != "" && isFolder(folder) {
			places = append(places, Button{Label: label, Style: Link, Click: func() { b.enter(folder) }})
		}
	}
	return places
}

func (b *browser) drawPlaces(places []Button) func(*picture.Scene, *Control) {
	return func(s *picture.Scene, c *Control) {
		parent := filepath.Dir(b.Folder)
		up := Button{Label: "Up", Click: When(parent != b.Folder, func() { b.enter(parent) })}
		left := Gap + c.Buttons(s, s.Bounds, picture.Left, up)
		room := s.Bounds.W - left - Gap - c.Buttons(s, s.Bounds, picture.Right, places...)
		pen := picture.Pen{Size: TextSize, Color: s.Palette.Ink}
		shown := []rune(b.Folder)
		for len(shown) > 2 && pen.Width(string(shown)) > room { // the end of a path says the most
			shown = shown[1:]
			shown[0] = '…'
		}
		s.Text(string(shown), s.Bounds.At(0, 0.5).Add(left, 0), pen)
	}
}

func (b *browser) enter(folder string) {
	defer b.focus()
	entries, err := os.ReadDir(folder)
	if err == nil {
		folder, err = filepath.Abs(folder)
	}
	if err != nil {
		b.complain("That folder cannot be read.")
		return
	}
	slices.SortFunc(entries, func(x, y os.DirEntry) int {
		return strings.Compare(strings.ToLower(x.Name()), strings.ToLower(y.Name()))
	})
	b.Folder = folder
	b.folders = nil
	b.files = nil
	for _, entry := range entries {
		switch name := entry.Name(); {
		case strings.HasPrefix(name, "."):
		case entry.IsDir() || !entry.Type().IsRegular() && isFolder(filepath.Join(folder, name)):
			b.folders = append(b.folders, name)
		case b.lists(name):
			b.files = append(b.files, name)
		}
	}
	b.list.ScrollToTop()
	b.list.Refresh()
	b.places.Refresh()
	b.complain("")
}

func newFileRow() fyne.CanvasObject {
	label := widget.NewLabel("")
	label.Truncation = fyne.TextTruncateEllipsis
	return container.NewBorder(nil, nil, Padded(4, 0, widget.NewIcon(nil)), nil, label)
}

func (b *browser) fillRow(i int, row fyne.CanvasObject) {
	parts := row.(*fyne.Container).Objects
	label := parts[0].(*widget.Label)
	icon := parts[1].(*fyne.Container).Objects[0].(*widget.Icon)
	if i < len(b.folders) {
		label.SetText(b.folders[i])
		icon.SetResource(theme.NewPrimaryThemedResource(theme.FolderIcon()))
	} else {
		label.SetText(b.files[i-len(b.folders)])
		icon.SetResource(theme.FileIcon())
	}
}

// pick enters a folder, or takes a file's name. A second click confirms it.
func (b *browser) pick(i int) {
	b.list.UnselectAll() // or the second click would not be reported
	b.focus()
	switch file := i - len(b.folders); {
	case file < 0:
		b.enter(filepath.Join(b.Folder, b.folders[i]))
	case b.files[file] == b.name.Text:
		b.confirm()
	default:
		b.name.SetText(b.files[file])
	}
}

// confirm acts on what was typed. A folder is entered.
func (b *browser) confirm() {
	path := b.name.Text
	if strings.TrimSpace(path) == "" {
		return
	}
	if rest, found := strings.CutPrefix(filepath.ToSlash(path)+"/", "~/"); found {
		path = filepath.Join(b.home, rest)
	} else if !filepath.IsAbs(path) {
		path = filepath.Join(b.Folder, path)
	}
	b.focus()
	if isFolder(path) {
		b.name.SetText("")
		b.enter(path)
	} else {
		b.submit(filepath.Clean(path))
	}
}

func (b *browser) answer(path string) {
	b.dialog.Hide()
	if !b.Aside {
		b.ui.App.Preferences().SetString(folderKey, filepath.Dir(path))
	}
	b.Answer(path)
}
