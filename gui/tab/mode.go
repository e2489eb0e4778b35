package tab

import (
	"fmt"
	"slices"
)

// A Mode is what a tab is being used for.
type Mode uint8

// The modes. Typing makes givens in Watch and Edit, and entries in Play.
const (
	Watch Mode = iota
	Edit
	Play
)

// Title returns the mode's name on screen.
func (m Mode) Title() string {
	return [...]string{Watch: "Watch", Edit: "Edit", Play: "Try it yourself"}[m]
}

// modeNames are stored, so unlike the titles they never change.
func modeNames() []string { return []string{Watch: "watch", Edit: "edit", Play: "play"} }

// String returns the name under which the mode is stored.
func (m Mode) String() string { return modeNames()[m] }

// MarshalText implements [encoding.TextMarshaler].
func (m Mode) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (m *Mode) UnmarshalText(text []byte) error {
	i := slices.Index(modeNames(), string(text))
	if i < 0 {
		return fmt.Errorf("%q is not a mode", text)
	}
	*m = Mode(i)
	return nil
}
