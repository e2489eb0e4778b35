package tape

import "strings"

// Lines returns the source as it is shown, with spaces for tabs, or nil if there is none.
func (t *Tape) Lines() []string {
	if t.Source == "" {
		return nil
	}
	plain := strings.NewReplacer("\r\n", "\n", "\r", "\n", "\t", "    ", "\ufeff", "").Replace(t.Source)
	return strings.Split(strings.TrimSuffix(plain, "\n"), "\n")
}
