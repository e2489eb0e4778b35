package autosave

import (
	"encoding/json"

	"backtrack/engine/document"
	"backtrack/engine/replay/listing"
	"backtrack/gui/tab"
)

// migrate brings a version 1 autosave up to date. In place of a mode that version has
// two flags, for a game and for a hidden search. It has a language for each board, and
// Python wins, since Go is what a board has if nobody chose.
func migrate(text []byte, into *stored) error {
	boards := into.Boards
	var file struct {
		Boards map[document.Kind]struct {
			Playing  bool   `json:"playing"`
			Folded   bool   `json:"folded"`
			Language string `json:"language"`
		} `json:"boards"`
	}
	if err := json.Unmarshal(text, &file); err != nil {
		return err
	}
	for kind, board := range boards {
		if file.Boards[kind].Language == listing.Python.String() {
			into.Language = listing.Python.String()
		}
		switch flags := file.Boards[kind]; {
		case flags.Playing:
			board.Mode = tab.Play
		case flags.Folded && board.Step == 0: // only Watch keeps a paused search
			board.Mode = tab.Edit
		}
		boards[kind] = board
	}
	return nil
}
