package gui

import (
	"maps"

	"fyne.io/fyne/v2"
)

// choices are what dialogs remember, such as the last folder. They take the place
// of Fyne's text preferences, whose file a crash can tear, and go in the autosave.
type choices struct {
	fyne.Preferences
	values  map[string]string // replaced, never changed in place
	changed func()
}

func (c *choices) String(key string) string { return c.values[key] }

func (c *choices) SetString(key, value string) {
	values := map[string]string{}
	maps.Copy(values, c.values)
	values[key], c.values = value, values
	c.changed()
}

// An autosavedApp is an app whose preferences are the window's choices.
type autosavedApp struct {
	fyne.App
	choices *choices
}

func (a autosavedApp) Preferences() fyne.Preferences { return a.choices }
