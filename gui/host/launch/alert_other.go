//go:build !windows

package launch

import (
	"context"
	"os/exec"
	"strings"

	"fyne.io/fyne/v2"
)

// alert shows a message without OpenGL, in the first kind of dialog that the system
// has, and waits until it is dismissed. Failing that it sends a notification, which
// needs no connection to the display.
func alert(ctx context.Context, title, message string) {
	breakLines := strings.NewReplacer(", ", ",\n", "; ", ";\n") // xmessage does not wrap
	for _, dialog := range [][]string{
		{
			"osascript", "-e", "on run argv",
			"-e", "display alert (item 1 of argv) message (item 2 of argv) as critical",
			"-e", "end run", title, message,
		},
		{"zenity", "--error", "--no-markup", "--width=420", "--title", title, "--text", message},
		{"kdialog", "--title", title, "--error", message},
		{"xmessage", "-center", "-title", title, breakLines.Replace(message)},
	} {
		if path, err := exec.LookPath(dialog[0]); err == nil {
			if exec.CommandContext(ctx, path, dialog[1:]...).Run() == nil || ctx.Err() != nil {
				return
			}
			break
		}
	}
	fyne.CurrentApp().SendNotification(fyne.NewNotification(title, message))
}
