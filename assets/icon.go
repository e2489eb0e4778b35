package assets

import _ "embed" // for the icon

// Icon is the window's icon: icon.svg rendered at 128 pixels, which decodes
// quickly. The packages use icon.png, at 512.
//
//go:embed icon-small.png
var Icon []byte
