//go:build !windows && !darwin

package chooser

import (
	"bufio"
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/godbus/dbus/v5"
	"github.com/stretchr/testify/require"

	"backtrack/gui/host"
)

// privateBus starts a session bus that can start no services, and connects to it.
func privateBus(t *testing.T) *dbus.Conn {
	if _, err := exec.LookPath("dbus-daemon"); err != nil {
		t.Skip("needs dbus-daemon")
	}
	config := filepath.Join(t.TempDir(), "bus.conf")
	require.NoError(t, os.WriteFile(config, []byte(`<busconfig><listen>unix:tmpdir=/tmp</listen>
		<policy context="default"><allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/></policy>
		</busconfig>`), 0o600))
	daemon := exec.CommandContext(t.Context(), "dbus-daemon", "--print-address", "--config-file", config)
	daemon.Cancel = func() error { return daemon.Process.Signal(os.Interrupt) }
	printed, err := daemon.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, daemon.Start())
	t.Cleanup(func() { _ = daemon.Wait() }) // it was told to end
	line, err := bufio.NewReader(printed).ReadString('\n')
	require.NoError(t, err)
	address := strings.TrimSpace(line)
	t.Setenv("DBUS_SESSION_BUS_ADDRESS", address)
	bus, err := dbus.Connect(address, dbus.WithContext(t.Context()))
	require.NoError(t, err)
	return bus
}

// serve is a portal that acts on each request to save, even before it replies.
func serve(t *testing.T, bus *dbus.Conn, act func()) {
	saveFile := func(string, string, map[string]dbus.Variant) (dbus.ObjectPath, *dbus.Error) {
		act()
		return "/request", nil
	}
	require.NoError(t, bus.ExportMethodTable(map[string]any{"SaveFile": saveFile}, portalPath, chooserInterface))
	_, err := bus.RequestName(portalName, 0)
	require.NoError(t, err)
}

func save(ctx context.Context) (string, error) {
	return New(1)(ctx, host.FileRequest{Save: true, Folder: "/", Extensions: []string{".png"}})
}

func TestWhatAResponseMeans(t *testing.T) {
	for _, c := range []struct {
		how       response
		uri, path string
		fails     bool
	}{
		{how: chosen, uri: "file:///c++/a%20b%23%E6%95%B0.png", path: "/c++/a b#数.png"},
		{how: chosen, uri: "sftp://server/a.png", fails: true},
		{how: cancelled},
	} {
		bus := privateBus(t)
		serve(t, bus, func() {
			results := map[string]dbus.Variant{"uris": dbus.MakeVariant([]string{c.uri})}
			_ = bus.Emit("/request", requestInterface+".Response", uint32(c.how), results) // or no path comes
		})
		path, err := save(t.Context())
		require.Equal(t, c.path, path)
		require.Equal(t, c.fails, err != nil, err)
	}
}

func TestARequestThatEndsAtOnceHadNoDialog(t *testing.T) {
	closed := &dbus.Signal{Body: []any{uint32(ended), map[string]dbus.Variant{}}}
	_, err := answer(closed, 0)
	require.Error(t, err)
	_, err = answer(closed, tooSoon)
	require.NoError(t, err)
}

func TestAMissingOrStoppedPortalIsAnError(t *testing.T) {
	bus := privateBus(t)
	_, err := save(t.Context())
	require.ErrorContains(t, err, portalName)
	serve(t, bus, func() { _, _ = bus.ReleaseName(portalName) }) // or no error comes
	_, err = save(t.Context())
	require.ErrorContains(t, err, "stopped")
}

func TestCancellingEndsTheWait(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	serve(t, privateBus(t), cancel)
	path, err := save(ctx)
	require.NoError(t, err)
	require.Empty(t, path)
}
