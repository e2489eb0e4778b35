package kit

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"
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
func (ui *UI) AskOpenPath(q PathQuestion) {
	b := newBrowser(ui, q, "Open")
	b.submit = func(path string) {
		if _, err := os.Stat(path); err != nil {
			b.complain("There is no file called " + filepath.Base(path) + " there.")
			return
		}
		b.answer(path)
	}
	b.show("")
}

// AskSavePath asks where to save, and whether to replace a file that is there.
// Unlike Fyne's own dialog, which empties that file at once, it writes nothing.
func (ui *UI) AskSavePath(q PathQuestion) {
	b := newBrowser(ui, q, "Save")
	b.submit = func(path string) {
		path = q.extended(path)
		info, err := os.Stat(path)
		switch {
		case !isFolder(filepath.Dir(path)):
			b.complain("There is no folder called " + filepath.Dir(path) + ".")
		case err != nil:
			b.answer(path)
		case info.IsDir():
			b.complain(info.Name() + " is a folder. Choose another name.")
		default:
			ui.askReplace(info.Name(), func() { b.answer(path) }, b.focus)
		}
	}
	b.show(q.extended(fileName(q.Name)))
}

func (ui *UI) askReplace(name string, replace, closed func()) {
	ui.Confirm("Replace the file?", name+" already exists. Replace it?",
		Cancel(), Button{Label: "Replace", Style: Primary, Click: replace}).SetOnClosed(closed)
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
