// Package quietlog keeps Fyne from printing an error before main starts, which it
// does for each locale that it cannot parse, such as C.UTF-8. Importing the package
// silences the standard logger until Restore is called.
package quietlog

import (
	"io"
	"log"
	"os"
)

// Fyne logs from its own init, so only an earlier one can stop it. Go initialises
// packages in the order of their import paths, as far as their imports allow.
func init() { log.SetOutput(io.Discard) }

// Restore lets the standard logger print again.
func Restore() { log.SetOutput(os.Stderr) }
