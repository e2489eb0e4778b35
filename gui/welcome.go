package gui

import (
	"time"

	"backtrack/gui/kit"
)

const welcomeTime = 30 * time.Second

// welcome points a newcomer to the lesson and to pasting. It leaves the keyboard
// with the board.
func (w *Window) welcome() {
	w.UI.OfferFor(welcomeTime, "New here? Learn shows how backtracking works. Or copy a puzzle from anywhere and paste it.",
		kit.Button{Label: "Start learning", Click: func() { w.show(len(w.boards)) }},
		kit.Button{Label: "Paste", Click: w.paste})
}
