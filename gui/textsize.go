package gui

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"backtrack/gui/host"
	"backtrack/gui/kit"
)

const (
	textSizeChoice = "textSize"
	usualTextSize  = 100
)

// textSizes are percentages, in the tenths that Fyne rounds its scale to.
func textSizes() []int { return []int{80, 90, usualTextSize, 110, 130, 150, 180, 200} }

// textSize magnifies the controls and the painted text alike.
type textSize struct {
	percent   int
	userScale float32 // Fyne's scale at the usual size
}

func (w *Window) textSizeActions() []kit.Action {
	sizes := textSizes()
	at := slices.Index(sizes, w.text.percent)
	step := func(by int) func() {
		return func() { w.chooseTextSize(sizes[min(max(at+by, 0), len(sizes)-1)]) }
	}
	return kit.Groups([]kit.Action{
		{Label: "Larger text", Shortcut: kit.Ctrl(fyne.KeyEqual), Also: kit.Ctrl(fyne.KeyPlus), Do: step(1)},
		{Label: "Smaller text", Shortcut: kit.Ctrl(fyne.KeyMinus), Do: step(-1)},
		{Label: "Usual text size", Shortcut: kit.Ctrl(fyne.Key0), Do: func() { w.chooseTextSize(usualTextSize) }},
	}, w.eachTextSize())
}

func (w *Window) eachTextSize() (actions []kit.Action) {
	for _, size := range textSizes() {
		actions = append(actions, kit.Action{
			Label: strconv.Itoa(size) + "%", Checked: size == w.text.percent, Do: func() { w.chooseTextSize(size) },
		})
	}
	return actions
}

// chooseTextSize leaves the window as large as it is on the screen, so it refuses a
// size at which a tab would not fit in that.
func (w *Window) chooseTextSize(percent int) {
	window := w.UI.Window
	shrink := float32(w.text.percent) / float32(percent)
	size := window.Canvas().Size()
	room := fyne.NewSize(size.Width*shrink, size.Height*shrink)
	if shrink < 1 && room.Max(w.leastSize()) != room {
		w.UI.Say("Text at " + strconv.Itoa(percent) + "% needs a larger window.")
		return
	}
	resize := func() {
		if !window.FullScreen() {
			window.Resize(room)
		}
	}
	// Fyne resizes the window with its scale. The step that shrinks it comes first, or
	// the system would move it to make room.
	if shrink < 1 {
		resize()
	}
	w.scaleText(percent)
	resize()
	w.choices.SetString(textSizeChoice, strconv.Itoa(percent))
	w.menusChanged()
}

// leastSize returns the smallest canvas that holds every tab.
func (w *Window) leastSize() (least fyne.Size) {
	for _, tab := range w.tabs {
		least = least.Max(tab.page.Content().MinSize())
	}
	return least.Add(w.UI.Window.Canvas().Size().Subtract(w.stage.Size()))
}

func (w *Window) scaleText(percent int) {
	if percent != w.text.percent {
		w.text.percent = percent
		host.SetScale(w.UI.App.Settings(), w.text.userScale*float32(percent)/usualTextSize)
	}
}

func (w *Window) restoreTextSize(choices map[string]string) {
	percent, _ := strconv.Atoi(choices[textSizeChoice])
	if !slices.Contains(textSizes(), percent) {
		percent = usualTextSize
	}
	w.scaleText(percent)
}
