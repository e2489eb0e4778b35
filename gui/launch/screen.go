package launch

import (
	"errors"
	"fmt"
	"os"
	"reflect"
	"runtime"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver"
	"github.com/go-gl/glfw/v3.3/glfw"
)

var errNoOpenGL = errors.New("the window needs OpenGL 2.1, which this computer's graphics driver does not offer; " +
	"install or update the driver, or use the commands, which need none: see backtrack --help")

// connect opens the display before Fyne does, which would panic if it could not.
func connect() (err error) {
	glfw.InitHint(glfw.CocoaChdirResources, glfw.False) // or a relative path would name another file
	defer func() {
		if recover() != nil || err != nil {
			err = fmt.Errorf("there is no display to open the window on%s; the commands need none: see backtrack --help", displayName())
		}
	}()
	err = glfw.Init()
	glfw.DefaultWindowHints() // Init only logs most failures; any later call panics
	return err
}

func displayName() string {
	switch name := os.Getenv("DISPLAY"); {
	case runtime.GOOS == "windows" || runtime.GOOS == "darwin":
		return ""
	case name == "":
		return " (DISPLAY is not set)"
	default:
		return fmt.Sprintf(" (DISPLAY is %q, which cannot be reached)", name)
	}
}

// nameWindows sets the X11 class by which a dock finds our menu entry and its icon.
// It would otherwise be the window's first title.
func nameWindows(name string) {
	glfw.WindowHintString(glfw.X11ClassName, name)
	glfw.WindowHintString(glfw.X11InstanceName, name)
}

// onScreen reports whether showing a window worked. Fyne only logs a failure, and
// would then run for ever with no window.
func onScreen(window fyne.Window) (is bool) {
	// Each system has its own type of context, which holds only the window's handle.
	window.(driver.NativeWindow).RunNative(func(context any) { is = !reflect.ValueOf(context).IsZero() })
	return is
}
