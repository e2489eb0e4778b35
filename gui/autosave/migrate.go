package autosave

import (
	"encoding/json"

	"backtrack/engine/document"
	"backtrack/gui/tab"
)

// migrateModes gives the boards of a version 1 autosave their modes. That version
// has two flags instead, for a game and for a hidden search.
func migrateModes(text []byte, boards map[document.Kind]storedBoard) error {
	var file struct {
		Boards map[document.Kind]struct {
			Playing bool `json:"playing"`
			Folded  bool `json:"folded"`
		} `json:"boards"`
	}
	if err := json.Unmarshal(text, &file); err != nil {
		return err
	}
	for kind, board := range boards {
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
