package kit

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"backtrack/gui/host"
)

// A PathQuestion asks for the path of a file.
type PathQuestion struct {
	Title string
	// Name is any text, such as a puzzle's title, to suggest a file name from.
	Name string
	// Folder is where to begin. If it is "", that is the folder last used.
	Folder string
	// Aside says that the answer's folder is not to count as the one last used.
	Aside bool
	// Extensions, such as ".png", are those of the files to list; with none, all
	// are. A name to save under that ends in none of them is given the first.
	Extensions []string
	// Answer is not called if the person cancels.
	Answer func(path string)
}

// folderKey is the preference that holds the folder last used.
const folderKey = "folder"

// AskOpenPath asks for a file that exists. It does not open it.
func (ui *UI) AskOpenPath(q PathQuestion) { ui.askPath(q, false) }

// AskSavePath asks where to save, and whether to replace a file that is there.
// Unlike Fyne's own dialog, which empties that file at once, it writes nothing.
func (ui *UI) AskSavePath(q PathQuestion) { ui.askPath(q, true) }

// askPath shows the system's dialog, or ours if there is none.
func (ui *UI) askPath(q PathQuestion, save bool) {
	request := host.FileRequest{Title: q.Title, Save: save, Extensions: q.Extensions}
	if save {
		request.Name = q.extended(fileName(q.Name))
	}
	lastUsed := ui.App.Preferences().String(folderKey)
	choose := ui.Chooser
	// Older portals start Open where they like, and a folder aside would not be found.
	if choose == nil || q.Aside && host.Current == host.Linux {
		request.Folder = firstFolder(q.Folder, lastUsed)
		ui.browse(q, request)
		return
	}
	// Not every system keeps the keys and the mouse from the window meanwhile.
	ctx, cancel := context.WithCancel(context.Background())
	waiting := ui.Confirm(q.Title, "Choose the file in the other window.", Cancel())
	waiting.SetOnClosed(cancel)
	go func() {
		request.Folder = firstFolder(q.Folder, lastUsed)
		path, err := choose(ctx, request)
		ui.Post(func() {
			if ctx.Err() == nil {
				waiting.Dismiss()
			}
			switch {
			case err != nil:
				ui.browse(q, request)
			case path == "":
			case save && !q.lists(path): // the system has asked only about the name as typed
				ui.confirmSave(q.extended(path), func(path string) { ui.answer(q, path) },
					func(problem string) { ui.Alert("Nothing was saved", problem) }, func() {})
			default:
				ui.answer(q, path)
			}
		})
	}()
}

// browse shows our own dialog.
func (ui *UI) browse(q PathQuestion, request host.FileRequest) {
	b := newBrowser(ui, q, request.Save)
	answer := func(path string) {
		b.dialog.Hide()
		ui.answer(q, path)
	}
	b.submit = func(path string) {
		if request.Save {
			ui.confirmSave(q.extended(path), answer, b.complain, b.focus)
		} else if _, err := os.Stat(path); err != nil {
			b.complain("There is no file called " + filepath.Base(path) + " there.")
		} else {
			answer(path)
		}
	}
	b.show(request.Folder, request.Name)
}

// confirmSave accepts a path if it is free, or if the person agrees to replace its
// file. It calls asked when that question closes.
func (ui *UI) confirmSave(path string, accept, refuse func(string), asked func()) {
	info, err := os.Stat(path)
	switch {
	case !isFolder(filepath.Dir(path)):
		refuse("There is no folder called " + filepath.Dir(path) + ".")
	case err != nil:
		accept(path)
	case info.IsDir():
		refuse(info.Name() + " is a folder. Choose another name.")
	default:
		replace := Button{Label: "Replace", Style: Primary, Click: func() { accept(path) }}
		question := info.Name() + " already exists. Replace it?"
		ui.Confirm("Replace the file?", question, Cancel(), replace).SetOnClosed(asked)
	}
}

func (ui *UI) answer(q PathQuestion, path string) {
	if !q.Aside {
		ui.App.Preferences().SetString(folderKey, filepath.Dir(path))
	}
	q.Answer(path)
}

// firstFolder returns the first of some folders that exists, or else the home
// folder, or else the current one.
func firstFolder(folders ...string) string {
	home, _ := os.UserHomeDir() // "" is no folder
	first := "."
	folders = append(folders, home)
	if i := slices.IndexFunc(folders, isFolder); i >= 0 {
		first = folders[i]
	}
	absolute, _ := filepath.Abs(first) // "" on error
	return cmp.Or(absolute, first)
}

func (q PathQuestion) lists(name string) bool {
	ends := func(extension string) bool { return strings.EqualFold(filepath.Ext(name), extension) }
	return len(q.Extensions) == 0 || slices.ContainsFunc(q.Extensions, ends)
}

func (q PathQuestion) extended(name string) string {
	if q.lists(name) {
		return name
	}
	return name + q.Extensions[0]
}

// fileName makes of any text a name that is one plain, visible file on Linux,
// macOS and Windows.
func fileName(text string) string {
	const longest = 60 // characters of up to four bytes; file systems take 255
	words := strings.FieldsFunc(text, func(r rune) bool {
		return !unicode.IsPrint(r) || strings.ContainsRune(` /\:*?"<>|`, r)
	})
	letters := []rune(strings.TrimLeft(strings.Join(words, " "), ".-~ "))
	name := cmp.Or(strings.TrimRight(string(letters[:min(len(letters), longest)]), ". "), "puzzle")
	stem, _, _ := strings.Cut(strings.ToUpper(name), ".")
	if slices.Contains([]string{"CON", "PRN", "AUX", "NUL", "COM", "LPT"}, strings.TrimRight(stem, "0123456789¹²³ ")) {
		return "_" + name // Windows takes these for devices
	}
	return name
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}
