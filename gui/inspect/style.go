package inspect

import "backtrack/gui/kit"

func link(label string, click func()) kit.Button {
	return kit.Button{Label: label, Style: kit.Link, Click: click}
}
