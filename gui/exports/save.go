package exports

import (
	"cmp"
	"context"
	"errors"
	"io"
	"path/filepath"
	"strings"
	"time"

	"fyne.io/fyne/v2/widget"

	"backtrack/engine/export"
	"backtrack/engine/format/save"
	"backtrack/gui/kit"
)

// barInterval spaces the moves of the bar, each of which repaints the whole window.
const barInterval = 200 * time.Millisecond

// A writer makes a file's content, off the UI thread. Its remark, which may be
// empty, is a sentence that the person should read.
type writer func(context.Context, io.Writer, export.Progress) (remark string, err error)

func askAndSave(ui *kit.UI, heading, name, extension string, write writer) {
	ui.AskSavePath(kit.PathQuestion{
		Title: heading, Name: name, Extensions: []string{extension},
		Answer: func(path string) { saveWithProgress(ui, path, write) },
	})
}

// saveWithProgress saves behind a dialog with a bar. Closing that cancels.
func saveWithProgress(ui *kit.UI, path string, write writer) {
	name := filepath.Base(path)
	bar := widget.NewProgressBar()
	content := kit.Padded(6, 0, kit.Column(kit.Gap, nil, kit.NewText(name, kit.TextStyle{Tone: kit.Muted}), bar))
	d := ui.Show(kit.Box{Title: "Exporting…", Content: content, Buttons: []kit.Button{kit.Cancel()}})
	// The job itself is never cancelled, so that it can always say what became of
	// the file: a click on Cancel may come too late.
	ctx, cancel := context.WithCancel(context.Background())
	d.SetOnClosed(cancel)
	// Quitting waits for the export to give up, or its draft would be left behind.
	ended := make(chan struct{})
	ui.App.Lifecycle().SetOnStopped(func() {
		cancel()
		<-ended
	})
	new(kit.Job).Start(ui, func(_ context.Context, report kit.Report) func() {
		defer close(ended)
		var remark string
		var due time.Time
		progress := func(done float64) {
			if time.Now().After(due) {
				due = time.Now().Add(barInterval)
				report(func() { bar.SetValue(done) })
			}
		}
		err := save.File(path, func(w io.Writer) (err error) {
			remark, err = write(ctx, w, progress)
			return cmp.Or(err, ctx.Err())
		})
		return func() {
			d.Dismiss()
			switch {
			case errors.Is(err, context.Canceled):
				ui.Say("The export was cancelled, and nothing was written.")
			case err != nil:
				ui.Alert("Nothing was exported", err.Error())
			default:
				ui.Say(strings.TrimSpace("Exported " + name + ". " + remark))
			}
		}
	})
}
