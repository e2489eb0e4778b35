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

// A browser is the dialog of a [PathQuestion] where the system has none: a folder's
// files, and a field for a name or a whole path, which keeps the keyboard.
type browser struct {
	PathQuestion
	submit func(path string) // given any path but a folder's

	ui      *UI
	home    string
	dialog  *dialog.CustomDialog
	up      fyne.CanvasObject
	where   *widget.Label
	list    *fileList
	name    *Entry
	problem *widget.Label
	buttons fyne.CanvasObject

	folders, files []string // in Folder
}

func newBrowser(ui *UI, q PathQuestion, save bool) *browser {
	b := &browser{PathQuestion: q, ui: ui, name: NewEntry(ui, "")}
	b.home, _ = os.UserHomeDir() // without one, its places are not offered
	b.up = NewButtons(ui, picture.Left, func() []Button {
		parent := filepath.Dir(b.Folder)
		return []Button{{Label: "Up", Click: When(parent != b.Folder, func() { b.enter(parent) })}}
	})
	b.where = &widget.Label{Truncation: fyne.TextTruncateEllipsis}
	places := b.knownPlaces()
	header := Row(Gap, b.where, b.up, b.where, NewButtons(ui, picture.Right, func() []Button { return places }))

	b.list = &fileList{ui: ui}
	b.list.ExtendBaseWidget(b.list)
	b.list.Length = func() int { return len(b.folders) + len(b.files) }
	b.list.CreateItem, b.list.UpdateItem = newFileRow, b.fillRow
	b.list.HideSeparators, b.list.OnSelected = true, b.pick
	files := OnPage(ui, b.list)
	b.name.PlaceHolder = "File name or path"
	b.name.OnChanged = func(string) { b.complain("") }
	b.name.OnSubmitted = func(string) { b.confirm() }

	verb := "Open"
	if save {
		verb = "Save"
	}
	b.problem = &widget.Label{Truncation: fyne.TextTruncateEllipsis, Importance: widget.DangerImportance}
	b.buttons = NewButtons(ui, picture.Right, func() []Button {
		return []Button{
			{Label: "Cancel", Click: func() { b.dialog.Hide() }},
			{Label: verb, Style: Primary, Click: When(b.name.Text != "", b.confirm)},
		}
	})
	footer := Row(Gap, b.problem, b.problem, b.buttons)
	b.dialog = dialog.NewCustomWithoutButtons(q.Title, Column(Gap, files, header, files, b.name, footer), ui.Window)
	return b
}

func (b *browser) show(folder, name string) {
	b.ui.Open(b.dialog)
	b.dialog.Resize(fyne.NewSize(760, 560).Min(b.ui.Window.Canvas().Size().SubtractWidthHeight(40, 40)))
	b.enter(folder)
	b.name.SetText(name)
	b.focus()
	b.name.TypedShortcut(&fyne.ShortcutSelectAll{})
}

func (b *browser) focus() { b.ui.Window.Canvas().Focus(b.name) }

func (b *browser) complain(problem string) {
	b.problem.SetText(problem)
	b.buttons.Refresh()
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

// showFolder names the folder, or as much of the end of its path as fits.
func (b *browser) showFolder() {
	room := b.where.Size().Width - 2*b.where.Theme().Size(theme.SizeNameInnerPadding)
	size := b.where.Theme().Size(theme.SizeNameText)
	shown := []rune(b.Folder)
	for len(shown) > 2 && fyne.MeasureText(string(shown), size, fyne.TextStyle{}).Width > room {
		shown = shown[1:]
		shown[0] = '…'
	}
	b.where.SetText(string(shown))
	b.up.Refresh()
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
	b.showFolder()
	b.complain("")
}

// A fileList is a list in which Enter picks a row, and Escape closes the dialog.
type fileList struct {
	widget.List
	ui *UI
}

// TypedKey implements fyne.Focusable.
func (l *fileList) TypedKey(key *fyne.KeyEvent) {
	switch {
	case key.Name == fyne.KeyEscape:
		l.ui.Uncover()
	case isEnter(key.Name):
		l.List.TypedKey(&fyne.KeyEvent{Name: fyne.KeySpace})
	default:
		l.List.TypedKey(key)
	}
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
