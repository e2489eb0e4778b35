package gui

import (
	"testing"

	"backtrack/gui/guitest"
	"backtrack/gui/kit"
)

func TestAMacGetsSettingsInPlaceOfQuit(t *testing.T) {
	rig := guitest.New(t)
	w := NewWindow(rig.App, rig.Post)
	rig.Window = w.UI.Window
	t.Cleanup(w.Close)

	chosen := false
	actions := w.programActions("darwin", []kit.Action{{Label: "Light", Checked: true}, {Label: "Dark", Do: func() { chosen = true }}})
	if len(actions) != 1 || actions[0].Label != "Settings…" {
		t.Fatalf("got %v", actions)
	}
	actions[0].Do()
	if rig.Click("Dark"); !chosen {
		t.Error("the theme was not chosen")
	}
}
