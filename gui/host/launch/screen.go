package launch

import (
	"errors"
	"fmt"
	"image"
	"os"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver"
	"github.com/go-gl/glfw/v3.3/glfw"

	"backtrack/gui/host"
)

var errNoOpenGL = errors.New("the window needs OpenGL 2.1, which this computer's graphics driver does not offer; " +
	"install or update the driver, or use the commands, which need none: see backtrack --help")

// connect opens the display before Fyne does, which would panic if it could not.
func connect() (err error) {
	glfw.InitHint(glfw.CocoaChdirResources, glfw.False) // or a relative path would name another file
	defer func() {
		if recover() != nil || err != nil {
			err = fmt.Errorf("there is no display to open the window on%s; "+
				"the commands need none: see backtrack --help", displayName())
		}
	}()
	err = glfw.Init()
	glfw.DefaultWindowHints() // Init only logs most failures; any later call panics
	return err
}

func displayName() string {
	switch name := os.Getenv("DISPLAY"); {
	case host.Current == host.Windows || host.Current == host.Mac:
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

// open shows a window and returns GLFW's side of it, or nil if there is no OpenGL
// for it. Fyne only logs that, and would then run for ever with no window.
func open(window fyne.Window) (view *glfw.Window) {
	defer func() {
		// With no pixel format, as in a virtual Mac, GLFW's binding panics instead.
		failure := recover()
		if _, fromGLFW := failure.(*glfw.Error); failure != nil && !fromGLFW {
			panic(failure)
		}
	}()
	window.Show()
	window.(interface{ RunWithContext(func()) }).RunWithContext(func() { view = glfw.GetCurrentContext() })
	return view
}

// fitToScreen centres a new window, with its frame, in the work area, and shrinks it
// if it is larger. Fyne goes by the whole screen, panels and docks included.
func fitToScreen(view *glfw.Window) {
	monitor := monitorOf(view)
	if monitor == nil {
		return
	}
	x, y, roomWidth, roomHeight := monitor.GetWorkarea()
	left, top, right, bottom := view.GetFrameSize()
	roomWidth -= left + right
	roomHeight -= top + bottom
	if min(roomWidth, roomHeight) <= 0 {
		return
	}
	width, height := view.GetSize()
	width = min(width, roomWidth)
	height = min(height, roomHeight)
	view.SetSize(width, height)
	view.SetPos(x+left+(roomWidth-width)/2, y+top+(roomHeight-height)/2)
}

// monitorOf returns the monitor that has a window's middle, or else the primary.
func monitorOf(view *glfw.Window) *glfw.Monitor {
	middle := image.Pt(view.GetPos()).Add(image.Pt(view.GetSize()).Div(2))
	for _, monitor := range glfw.GetMonitors() {
		x, y, width, height := monitor.GetWorkarea()
		if middle.In(image.Rect(x, y, x+width, y+height)) {
			return monitor
		}
	}
	return glfw.GetPrimaryMonitor()
}

// x11Window returns a window's number, or 0 on any other system than X11.
func x11Window(window fyne.Window) (handle uintptr) {
	window.(driver.NativeWindow).RunNative(func(native any) {
		if x11, ok := native.(driver.X11WindowContext); ok {
			handle = x11.WindowHandle
		}
	})
	return handle
}
