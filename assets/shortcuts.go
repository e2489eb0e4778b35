package assets

import _ "embed" // for the sheet

// Shortcuts is the sheet of shortcuts. A line is a heading, or keys, a tab, and
// what they do.
//
//go:embed shortcuts.tsv
var Shortcuts string
