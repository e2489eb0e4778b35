package exports

import (
	"context"
	"errors"
	"io"
	"path/filepath"
	"strconv"
	"strings"

	"backtrack/engine/export"
	"backtrack/engine/export/exercise"
	"backtrack/gui/kit"
)

func (m snapshot) exercises() {
	f := newForm(m.ui, "Export exercises", exercise.DefaultTitle)
	f.about = "Small searches to do by hand: a trace, a tree, MRV and forward checking. The key goes in a second file."
	count := choose(f, "Exercises", 4, numbers(4, 8, 12, 20)...)
	seed := kit.NewEntry(m.ui, strconv.FormatUint(exercise.RandomSeed(), 10))
	f.add("Seed", seed)
	paper := f.choosePaper()
	var number uint64
	problem, ready := seed.Checked(func(text string) (err error) {
		number, err = strconv.ParseUint(strings.TrimSpace(text), 10, 64)
		if err != nil {
			return errors.New("a seed is a whole number, such as 42")
		}
		return nil
	})
	f.add("", problem)
	seed.OnSubmitted = func(text string) { f.title.OnSubmitted(text) } // Enter confirms in both fields
	f.ask(ready, func() {
		saveExercises(m.ui, exercise.Sheet{Title: f.title.Text, Seed: number, Count: count(), Paper: paper()})
	})
}

// saveExercises asks for both paths before it writes either file.
func saveExercises(ui *kit.UI, sheet exercise.Sheet) {
	ask := func(heading, name string, answer func(path string)) {
		ui.AskSavePath(kit.PathQuestion{Title: heading, Name: name, Extensions: []string{".pdf"}, Answer: answer})
	}
	ask("Export the exercises", sheet.Title, func(path string) {
		name := strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
		ask("Export their key", name+" key", func(keyPath string) {
			saveWithProgress(ui, path, func(ctx context.Context, w io.Writer, _ export.Progress) (string, error) {
				if err := exercise.CheckPaths(path, keyPath); err != nil {
					return "", err
				}
				return "The key is " + filepath.Base(keyPath) + ".", sheet.Write(ctx, w, keyPath)
			})
		})
	})
}
