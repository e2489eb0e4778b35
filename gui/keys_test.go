package gui

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"backtrack/gui/files"
	"backtrack/gui/host"
	"backtrack/gui/kit"
)

func everyAction(actions []kit.Action) (all []kit.Action) {
	for _, action := range actions {
		all = append(append(all, action), everyAction(action.Sub)...)
	}
	return all
}

func wantDistinctKeys(t *testing.T, w *Window) {
	t.Helper()
	owners := map[string]string{}
	if w.system == host.Mac {
		for _, key := range []string{"Cmd+H", "Cmd+Option+H", "Cmd+M", "Cmd+Q", "Cmd+W", "Cmd+Space", "Cmd+Option+D"} {
			owners[key] = "macOS"
		}
	}
	for _, m := range w.allMenus() {
		for _, action := range everyAction(m.actions) {
			for _, chord := range chords(action) {
				key := w.system.Name(chord)
				assert.Empty(t, owners[key], "%s on %s also has %s", action.Label, w.tabs[w.current].title, key)
				owners[key] = action.Label
			}
		}
	}
	require.Greater(t, len(owners), 10)
}

func TestNoTwoActionsShareAKey(t *testing.T) {
	for _, system := range []host.System{host.Linux, host.Mac} {
		t.Run(string(system), func(t *testing.T) {
			w, _ := windowOn(t, system)
			list, err := files.Text(t.Context(), strings.Repeat("1..............4\n", 2))
			require.NoError(t, err)
			w.list.Open(list, 0)
			for i := range w.tabs {
				w.show(i)
				wantDistinctKeys(t, w)
				modes := w.modeChoice()
				for mode := range modes.Labels {
					modes.Choose(mode)
					wantDistinctKeys(t, w)
				}
			}
			for range 30 { // the lesson's pages have keys of their own
				w.lesson.TypedKey(fyne.KeyRight)
				wantDistinctKeys(t, w)
			}
		})
	}
}

func TestTheSheetNamesEachSystemsOwnKeys(t *testing.T) {
	for system, lines := range map[host.System][]string{
		host.Windows: {"Ctrl+Y Redo", "Page Down Step", "F1 Keyboard shortcuts", "Arrows Move"},
		host.Mac:     {"Cmd+Shift+Z Redo", "Cmd+] Step", "Cmd+/ Keyboard shortcuts"},
	} {
		t.Run(string(system), func(t *testing.T) {
			_, rig := windowOn(t, system)
			rig.Press(fyne.KeyF1)
			for _, line := range lines {
				assert.Contains(t, strings.Join(strings.Fields(rig.Text()), " "), line)
			}
		})
	}
}

func TestTheSheetLeavesOutKeysThatAGameTurnsOff(t *testing.T) {
	_, rig := windowOn(t, host.Windows)
	rig.Press(fyne.KeyF4, fyne.KeyF1)
	assert.Contains(t, rig.Text(), "Corner marks")
	assert.NotContains(t, rig.Text(), "Run to the end")
}
