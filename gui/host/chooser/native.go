//go:build windows || (darwin && cgo)

package chooser

import (
	"context"
	"errors"
	"net/url"
	"runtime"
	"strings"

	"github.com/sqweek/dialog"

	"backtrack/gui/host"
)

// New returns the system's chooser. Only the portal's needs an X11 window.
func New(uintptr) host.Chooser { return choose }

func choose(_ context.Context, request host.FileRequest) (string, error) {
	// Windows keeps the reason for a failure with the thread.
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	folder := request.Folder
	if host.Current == host.Mac { // where the library reads it as a URL
		folder = (&url.URL{Scheme: "file", Path: folder}).String()
	}
	file := dialog.File().Title(request.Title).SetStartDir(folder).SetStartFile(request.Name)
	if len(request.Extensions) > 0 {
		var bare []string
		for _, extension := range request.Extensions {
			bare = append(bare, strings.TrimPrefix(extension, "."))
		}
		file.Filter(filterName(request.Extensions), bare...)
	}
	show := file.Load
	if request.Save {
		show = file.Save
	}
	path, err := show()
	if errors.Is(err, dialog.ErrCancelled) {
		return "", nil
	}
	return path, err
}
