package inspect

import (
	"context"
	"io"
	"path/filepath"

	"backtrack/engine/format/save"
	"backtrack/gui/kit"
)

// copy takes the selection, or else the complete program, or else the listing.
func (c *Code) copy() {
	shown := c.program()
	text, message := shown.Text(), "Copied the code."
	if from, to := c.selection.span(shown); from < to {
		text = text[from:to]
	} else if c.whole().HasHelpers() {
		source, err := c.whole().Source()
		if err != nil {
			c.ui.Say("Nothing was copied: " + err.Error() + ".")
			return
		}
		text = source
		message = "Copied a complete " + c.ui.Language().String() + " program for this puzzle."
	}
	c.ui.App.Clipboard().SetContent(text)
	c.ui.Say(message)
}

func (c *Code) save() {
	source, err := c.whole().Source()
	if err != nil {
		c.ui.Say("Nothing was saved: " + err.Error() + ".")
		return
	}
	c.ui.AskSavePath(kit.PathQuestion{
		Title: "Save the program", Name: "solver", Extensions: []string{c.ui.Language().Extension()},
		Answer: func(path string) { writeProgram(c.ui, path, source) },
	})
}

func writeProgram(ui *kit.UI, path, source string) {
	new(kit.Job).Start(ui, func(context.Context, kit.Report) func() {
		err := save.File(path, func(w io.Writer) error {
			_, err := io.WriteString(w, source)
			return err
		})
		return func() {
			if err != nil {
				ui.Alert("Cannot save the program", err.Error())
			} else {
				ui.Say("Saved " + filepath.Base(path) + ".")
			}
		}
	})
}
