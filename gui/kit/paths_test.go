package kit

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"github.com/stretchr/testify/require"

	"backtrack/gui/host"
)

// An asking is a window, a folder that holds old.png, and the answers so far.
type asking struct {
	*UI
	question PathQuestion
	old      string
	answers  []string
}

func newAsking(t *testing.T) *asking {
	app := test.NewTempApp(t)
	window := app.NewWindow("")
	window.Resize(fyne.NewSize(1280, 720))
	a := &asking{UI: NewUI(app, window, func(func()) {}), old: filepath.Join(t.TempDir(), "old.png")}
	a.question = PathQuestion{
		Folder: filepath.Dir(a.old), Extensions: []string{".png"},
		Answer: func(path string) { a.answers = append(a.answers, path) },
	}
	require.NoError(t, os.WriteFile(a.old, []byte("precious"), 0o644))
	return a
}

func (a *asking) press(key fyne.KeyName) {
	a.Window.Canvas().Focused().TypedKey(&fyne.KeyEvent{Name: key})
}

func (a *asking) enter(text string) {
	a.Window.Canvas().Focused().(*Entry).SetText(text)
	a.press(fyne.KeyReturn)
}

func topmost[T fyne.CanvasObject](a *asking) (found []T) {
	for _, o := range test.LaidOutObjects(a.Window.Canvas().Overlays().Top()) {
		if match, ok := o.(T); ok {
			found = append(found, match)
		}
	}
	return found
}

func TestSaveAsksBeforeReplacingAndTouchesNothing(t *testing.T) {
	for _, typed := range []string{"old.png", "old"} {
		a := newAsking(t)
		a.AskSavePath(a.question)
		a.enter(typed)
		a.Uncover()
		require.Empty(t, a.answers)

		a.enter(typed)
		a.TypedKey(fyne.KeyReturn)
		require.Equal(t, []string{a.old}, a.answers)
		require.False(t, a.Covered())
		content, err := os.ReadFile(a.old)
		require.NoError(t, err)
		require.Equal(t, "precious", string(content))
	}
}

func TestSaveSuggestsANameAndRemembersTheFolder(t *testing.T) {
	a, elsewhere := newAsking(t), t.TempDir()
	a.AskSavePath(a.question)
	a.enter(filepath.Join(elsewhere, "missing", "new"))
	a.enter(elsewhere)
	a.enter("new.PNG")
	a.question.Folder, a.question.Name = "", "Week 1/2"
	a.AskSavePath(a.question)
	a.press(fyne.KeyReturn)
	require.Equal(t, []string{filepath.Join(elsewhere, "new.PNG"), filepath.Join(elsewhere, "Week 1 2.png")}, a.answers)
	require.NoFileExists(t, a.answers[0])
}

func TestOpenGivesOnlyAFileThatExists(t *testing.T) {
	a := newAsking(t)
	a.AskOpenPath(a.question)
	a.enter("missing.png")
	require.Empty(t, a.answers)
	list := topmost[*fileList](a)[0]
	list.Select(0)
	list.Select(0)
	require.Equal(t, []string{a.old}, a.answers)
}

func TestTheListOfFilesWorksByKeyboard(t *testing.T) {
	a := newAsking(t)
	for _, key := range []fyne.KeyName{fyne.KeyReturn, fyne.KeyEscape} {
		a.AskOpenPath(a.question)
		a.Window.Canvas().Focus(topmost[*fileList](a)[0])
		a.press(key)
		if key == fyne.KeyReturn {
			a.press(key) // in the field, which now has the name
		}
		require.False(t, a.Covered())
	}
	require.Equal(t, []string{a.old}, a.answers)
}

func TestEscapeClosesThePathDialogs(t *testing.T) {
	a := newAsking(t)
	for _, ask := range []func(PathQuestion){a.AskOpenPath, a.AskSavePath} {
		ask(a.question)
		topmost[*fileList](a)[0].Select(0)
		a.press(fyne.KeyEscape)
		require.False(t, a.Covered())
	}
	require.Empty(t, a.answers)
}

// saveThrough asks where to save with a system dialog that answers at once.
func (a *asking) saveThrough(path string, err error) (request host.FileRequest) {
	posted := make(chan func(), 1)
	post := a.Post
	answered := make(chan struct{})
	a.Chooser = func(_ context.Context, r host.FileRequest) (string, error) {
		<-answered // so a UI thread that waited would hang
		request = r
		return path, err
	}
	a.AskSavePath(a.question)
	a.Post = func(do func()) { posted <- do }
	close(answered)
	finish := <-posted
	a.Post = post
	finish()
	return request
}

func TestTheSystemsDialogAnswers(t *testing.T) {
	a := newAsking(t)
	want := host.FileRequest{Save: true, Folder: a.question.Folder, Name: "puzzle.png", Extensions: []string{".png"}}
	require.Equal(t, want, a.saveThrough("", nil))
	require.Empty(t, a.answers)
	a.saveThrough(a.old, nil)
	require.Equal(t, []string{a.old}, a.answers)
	require.False(t, a.Covered())
}

func TestAnAddedExtensionReplacesNothingUnasked(t *testing.T) {
	a := newAsking(t)
	a.saveThrough(strings.TrimSuffix(a.old, ".png"), nil)
	require.Empty(t, a.answers)
	a.TypedKey(fyne.KeyReturn)
	require.Equal(t, []string{a.old}, a.answers)
}

func TestOurDialogStandsInForOneThatFails(t *testing.T) {
	a := newAsking(t)
	a.saveThrough("", os.ErrNotExist)
	a.enter("new")
	require.Equal(t, []string{filepath.Join(a.question.Folder, "new.png")}, a.answers)
	require.False(t, a.Covered())
}

func TestFileName(t *testing.T) {
	for text, want := range map[string]string{
		"": "puzzle", "...": "puzzle", "../../etc/passwd": "etc passwd", "-rf *": "rf", "~": "puzzle",
		"a\nb\x00c": "a b c", `C:\why? "so".`: "C why so", "com1.x": "_com1.x", "Contest": "Contest",
		"Судоку 9×9": "Судоку 9×9", strings.Repeat("数", 200): strings.Repeat("数", 60),
	} {
		require.Equal(t, want, fileName(text))
	}
}
