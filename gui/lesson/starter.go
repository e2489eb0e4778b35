package lesson

import (
	"io"
	"path/filepath"

	"backtrack/assets"
	"backtrack/engine/format/save"
	"backtrack/gui/kit"
)

// starterActions save the starter program, and run the reader's copy on the page's board.
func (p *Page) starterActions() []kit.Action {
	run := kit.Action{Label: "Run it"}
	if path := p.progress.Starter; path != "" {
		run = kit.Action{Label: "Run " + filepath.Base(path), Do: func() {
			handover, _ := p.handover()
			handover.Program = path
			p.open(handover)
		}}
	}
	return []kit.Action{{Label: "Save the starter…", Do: p.askStarterPath}, run}
}

func (p *Page) askStarterPath() {
	p.ui.AskSavePath(kit.PathQuestion{
		Title: "Save the starter", Name: "starter", Extensions: []string{".py"}, Answer: p.saveStarter,
	})
}

func (p *Page) saveStarter(path string) {
	go func() {
		err := save.File(path, func(w io.Writer) error {
			_, err := io.WriteString(w, assets.Starter())
			return err
		})
		p.ui.Post(func() {
			if err != nil {
				p.ui.Alert("Nothing was saved", err.Error())
				return
			}
			p.progress.Starter = path
			p.changed()
			p.view.bar.update()
			p.ui.MenusChanged()
			p.ui.Say("Saved " + path + ".")
		})
	}()
}
