package kit

import "backtrack/engine/replay/listing"

// Language returns the language in which the whole window shows code.
func (ui *UI) Language() listing.Language { return ui.language }

// SetLanguage shows all code in another language.
func (ui *UI) SetLanguage(language listing.Language) {
	if language == ui.language {
		return
	}
	ui.language = language
	for _, changed := range ui.onLanguage {
		changed()
	}
	ui.MenusChanged()
}

// OnLanguage has a function called whenever the language changes.
func (ui *UI) OnLanguage(changed func()) { ui.onLanguage = append(ui.onLanguage, changed) }
