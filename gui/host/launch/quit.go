package launch

import (
	"context"
	"log"
	"os"
	"time"

	"fyne.io/fyne/v2"
	"github.com/go-gl/glfw/v3.3/glfw"
)

const (
	// grace is how long the window has to save and close after a signal.
	grace = 10 * time.Second
	// interrupted is the exit status after a signal, as for the commands.
	interrupted = 130
)

// dropStoppedHook removes the hook by which Fyne saves preferences, of which we
// keep none. Fyne queues it while its loop ends, and if it arrives just after the
// queue was emptied, waits for it for ever.
func dropStoppedHook(a fyne.App) {
	a.Lifecycle().(interface{ SetOnStoppedHookExecuted(func()) }).SetOnStoppedHookExecuted(nil)
}

// dropEvents keeps from Fyne the events that are still to come for a window that it
// is closing. It would crash on a move of the mouse.
func dropEvents(view *glfw.Window) {
	view.SetCursorPosCallback(nil)
	view.SetMouseButtonCallback(nil)
	view.SetScrollCallback(nil)
	view.SetKeyCallback(nil)
	view.SetCharCallback(nil)
	view.SetDropCallback(nil)
	view.SetPosCallback(nil)
	view.SetSizeCallback(nil)
	view.SetFramebufferSizeCallback(nil)
}

// exitIfStuck ends the process if it outlives the context by too long, as it would
// with the UI thread stuck in a graphics driver or on a dead disk. Every write is
// atomic, so the last autosave stays whole.
func exitIfStuck(ctx context.Context) {
	context.AfterFunc(ctx, func() {
		time.Sleep(grace)
		log.Println("the window did not close in", grace)
		os.Exit(interrupted)
	})
}
