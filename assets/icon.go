package assets

import _ "embed" // for the icon

// Icon is the program's icon as a PNG, rendered at 512 pixels from icon.svg.
//
//go:embed icon.png
var Icon []byte
