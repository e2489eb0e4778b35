package launch

import (
	"context"

	"golang.org/x/sys/windows"
)

// alert shows a message without OpenGL, and waits until it is dismissed.
func alert(_ context.Context, title, message string) {
	_, _ = windows.MessageBox(0, windows.StringToUTF16Ptr(message), windows.StringToUTF16Ptr(title), windows.MB_ICONERROR) // the last resort
}
