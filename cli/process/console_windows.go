package process

import (
	"os"
	"slices"

	"golang.org/x/sys/windows"
)

// attachConsole lets a program that is linked to open no console print on the one
// it was started from. Streams that were redirected stay as they are.
func attachConsole() {
	const parentProcess = uintptr(^uint32(0))
	if len(os.Args) < 2 || isFile(os.Args[1]) {
		return // an attached window would end when the console is closed
	}
	missing := slices.DeleteFunc([]**os.File{&os.Stdout, &os.Stderr}, func(stream **os.File) bool {
		_, err := (*stream).Stat()
		return err == nil
	})
	if attached, _, _ := windows.NewLazySystemDLL("kernel32.dll").NewProc("AttachConsole").Call(parentProcess); attached == 0 {
		return
	}
	if console, err := os.OpenFile("CONOUT$", os.O_RDWR, 0); err == nil {
		for _, stream := range missing {
			*stream = console
		}
	}
}

func isFile(name string) bool {
	info, err := os.Stat(name)
	return err == nil && !info.IsDir()
}
