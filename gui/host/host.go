// Package host holds what the window does differently on each operating system,
// and its ways round Fyne's bugs. Those that need the real screen are in launch.
package host

import "runtime"

// A System is an operating system, as [runtime.GOOS] names it. Tests can ask for
// another than the one they run on.
type System string

// The systems that we package for, and the one that this program was built for.
const (
	Linux   System = "linux"
	Mac     System = "darwin"
	Windows System = "windows"
	Current        = System(runtime.GOOS)
)
