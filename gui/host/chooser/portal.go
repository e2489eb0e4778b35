//go:build !windows && !darwin

package chooser

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"time"

	"github.com/godbus/dbus/v5"

	"backtrack/gui/host"
)

// This file speaks D-Bus itself because rymdport/portal, which Fyne links, reads a
// + in a path as a space, panics if the dialog is closed, and can miss the answer.
const (
	portalName       = "org.freedesktop.portal.Desktop"
	portalPath       = "/org/freedesktop/portal/desktop"
	chooserInterface = "org.freedesktop.portal.FileChooser"
	requestInterface = "org.freedesktop.portal.Request"
	busInterface     = "org.freedesktop.DBus"
)

// A response is how a request ended.
type response uint32

const (
	chosen response = iota
	cancelled
	ended // the dialog was closed, or could not be shown
)

const (
	// patience is how long the portal has to start and take a request.
	patience = 10 * time.Second
	// tooSoon is less than a person needs to see a dialog and close it.
	tooSoon = 250 * time.Millisecond
)

// New returns the chooser whose dialogs belong to an X11 window, or to none if it is 0.
func New(window uintptr) host.Chooser {
	parent := ""
	if window != 0 {
		parent = fmt.Sprintf("x11:%x", window)
	}
	return func(ctx context.Context, request host.FileRequest) (string, error) {
		path, err := choose(ctx, parent, request)
		if ctx.Err() != nil {
			return "", nil
		}
		return path, err
	}
}

func choose(ctx context.Context, parent string, request host.FileRequest) (string, error) {
	// On a connection of its own every response is to this request, and the portal
	// closes the dialog when the connection ends.
	bus, err := dbus.SessionBusPrivateNoAutoStartup(dbus.WithContext(ctx))
	if err != nil {
		return "", err
	}
	defer bus.Close()
	signals, err := listen(bus)
	if err != nil {
		return "", err
	}
	method := chooserInterface + ".OpenFile"
	if request.Save {
		method = chooserInterface + ".SaveFile"
	}
	starting, stop := context.WithTimeout(ctx, patience)
	defer stop()
	portal := bus.Object(portalName, portalPath)
	call := portal.CallWithContext(starting, method, 0, parent, request.Title, options(request))
	if call.Err != nil {
		return "", call.Err
	}
	return await(signals)
}

// listen joins the bus, and subscribes to responses and to the portal's exit.
func listen(bus *dbus.Conn) (<-chan *dbus.Signal, error) {
	if err := bus.Auth(nil); err != nil {
		return nil, err
	}
	if err := bus.Hello(); err != nil {
		return nil, err
	}
	signals := make(chan *dbus.Signal, 1)
	bus.Signal(signals)
	return signals, errors.Join(
		bus.AddMatchSignal(dbus.WithMatchSender(portalName), dbus.WithMatchInterface(requestInterface)),
		bus.AddMatchSignal(dbus.WithMatchMember("NameOwnerChanged"), dbus.WithMatchArg(0, portalName)),
	)
}

// A filter and its rules are laid out as the portal takes them.
type (
	filter struct {
		Name  string
		Rules []rule
	}
	rule struct {
		Kind uint32 // 0 for a glob
		Glob string
	}
)

func options(request host.FileRequest) map[string]dbus.Variant {
	options := map[string]dbus.Variant{"current_folder": dbus.MakeVariant([]byte(request.Folder + "\x00"))}
	if request.Save {
		options["current_name"] = dbus.MakeVariant(request.Name)
	} else {
		options["accept_label"] = dbus.MakeVariant("_Open")
	}
	if len(request.Extensions) > 0 {
		listed := filter{Name: filterName(request.Extensions)}
		for _, extension := range request.Extensions {
			listed.Rules = append(listed.Rules, rule{Glob: "*" + extension})
		}
		options["filters"] = dbus.MakeVariant([]filter{listed})
	}
	return options
}

func await(signals <-chan *dbus.Signal) (string, error) {
	asked := time.Now()
	for signal := range signals {
		switch signal.Name {
		case requestInterface + ".Response":
			return answer(signal, time.Since(asked))
		case busInterface + ".NameOwnerChanged":
			var name, from, to string
			if dbus.Store(signal.Body, &name, &from, &to) == nil && to == "" {
				return "", errors.New("the portal stopped")
			}
		}
	}
	return "", dbus.ErrClosed
}

func answer(signal *dbus.Signal, after time.Duration) (string, error) {
	var code uint32
	var results map[string]dbus.Variant
	if err := dbus.Store(signal.Body, &code, &results); err != nil {
		return "", err
	}
	switch how := response(code); {
	case how == ended && after < tooSoon:
		return "", errors.New("the portal could not show its dialog")
	case how != chosen:
		return "", nil
	}
	uris, _ := results["uris"].Value().([]string)
	if len(uris) == 0 {
		return "", errors.New("the portal named no file")
	}
	uri, err := url.Parse(uris[0])
	if err != nil || uri.Scheme != "file" {
		return "", fmt.Errorf("%s is not a file on this computer", uris[0])
	}
	return uri.Path, nil
}
