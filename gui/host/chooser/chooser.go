// Package chooser shows the system's Open and Save dialogs: those of Windows and
// macOS, and elsewhere that of the XDG desktop portal.
package chooser

import "strings"

// filterName describes the files with some extensions, as in "*.txt, *.tsv".
func filterName(extensions []string) string { return "*" + strings.Join(extensions, ", *") }
