// Package chooser shows the system's Open and Save dialogs: those of Windows and
// macOS, and elsewhere that of the XDG desktop portal.
package chooser

import "strings"

// filterName describes the files with some extensions, as in "TXT, TSV files".
func filterName(extensions []string) string {
	return strings.ToUpper(strings.ReplaceAll(strings.Join(extensions, ", "), ".", "")) + " files"
}
