// Package guitest drives widgets on Fyne's test driver as a person would: it reads
// what is on screen, clicks on words and presses keys.
package guitest

import (
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"

	"backtrack/engine/picture"
)

// patience is how long a test waits for something that should come at once.
const patience = 30 * time.Second

// A Rig makes the test's goroutine the UI thread.
type Rig struct {
	App fyne.App
	// Window is the window under test. Set it before reading or clicking.
	Window fyne.Window
	// Busy is the time spent so far on the UI thread's work: running posted
	// functions, and building the scenes that Words reads.
	Busy time.Duration

	tb    testing.TB
	queue chan func()
}

// New returns a rig with an app of its own.
func New(tb testing.TB) *Rig {
	return &Rig{App: test.NewTempApp(tb), tb: tb, queue: make(chan func(), 4096)}
}

// Post is the rig's fyne.Do. What is posted runs while the test waits.
func (r *Rig) Post(do func()) { r.queue <- do }

// Until runs posted functions until the condition holds.
func (r *Rig) Until(what string, holds func() bool) {
	r.tb.Helper()
	for timeout := time.After(patience); len(r.queue) > 0 || !holds(); {
		select {
		case do := <-r.queue:
			start := time.Now()
			do()
			r.Busy += time.Since(start)
		case <-time.After(10 * time.Millisecond):
		case <-timeout:
			r.tb.Fatalf("waited in vain for %s; the window reads: %s", what, r.Text())
		}
	}
}

// See waits until the window shows a text.
func (r *Rig) See(text string) {
	r.tb.Helper()
	r.Until(text, func() bool { return r.Shows(text) })
}

// Shows reports whether the window shows a text now.
func (r *Rig) Shows(text string) bool { return strings.Contains(r.Text(), text) }

// A Word is a piece of text on screen.
type Word struct {
	Text  string
	Owner fyne.CanvasObject // the widget that would get a click on it
	At    fyne.Position     // within the owner
}

// walk visits every visible object in the window and its dialogs, from the back,
// with the widget that would get a click on it.
func (r *Rig) walk(visit func(o, owner fyne.CanvasObject)) {
	var descend func(o, owner fyne.CanvasObject)
	descend = func(o, owner fyne.CanvasObject) {
		if !o.Visible() {
			return
		}
		if _, tappable := o.(fyne.Tappable); tappable {
			owner = o
		}
		visit(o, owner)
		var children []fyne.CanvasObject
		switch o := o.(type) {
		case *fyne.Container:
			children = o.Objects
		case fyne.Widget:
			children = test.WidgetRenderer(o).Objects()
		}
		for _, child := range children {
			descend(child, owner)
		}
	}
	descend(r.Window.Content(), nil)
	for _, overlay := range r.Window.Canvas().Overlays().List() {
		descend(overlay, nil)
	}
}

// Words returns every piece of text in the window and its dialogs, from the back.
func (r *Rig) Words() []Word {
	var words []Word
	r.walk(func(o, owner fyne.CanvasObject) {
		switch shown := o.(type) {
		case interface{ Scene() *picture.Scene }:
			start := time.Now()
			scene := shown.Scene()
			r.Busy += time.Since(start)
			for _, shape := range scene.Finish().Shapes {
				if shape.Text != "" {
					words = append(words, Word{shape.Text, o, fyne.NewPos(shape.Box.X+shape.Box.W/2, shape.Box.Y-3)})
				}
			}
		case *canvas.Text:
			words = append(words, Word{Text: shown.Text, Owner: owner})
		}
	})
	return words
}

// Text returns all that the window says, joined by spaces.
func (r *Rig) Text() string {
	var texts []string
	for _, word := range r.Words() {
		texts = append(texts, word.Text)
	}
	return strings.Join(texts, " ")
}

// Click waits for a label that can be clicked, and clicks the frontmost.
func (r *Rig) Click(label string) {
	r.tb.Helper()
	var target Word
	r.Until("a button "+label, func() bool {
		for _, target = range slices.Backward(r.Words()) {
			if _, tappable := target.Owner.(fyne.Tappable); tappable && target.Text == label {
				return true
			}
		}
		return false
	})
	target.Owner.(fyne.Tappable).Tapped(&fyne.PointEvent{Position: target.At})
}

// control returns the control that has the focus, unless that is a text field.
func (r *Rig) control() fyne.Focusable {
	focused := r.Window.Canvas().Focused()
	if _, isField := focused.(fyne.Tabbable); isField {
		return nil
	}
	return focused
}

// Press presses keys that make no character.
func (r *Rig) Press(keys ...fyne.KeyName) {
	for _, key := range keys {
		if control := r.control(); control != nil {
			control.TypedKey(&fyne.KeyEvent{Name: key})
		} else {
			r.Window.Canvas().OnTypedKey()(&fyne.KeyEvent{Name: key})
		}
	}
}

// Type types characters.
func (r *Rig) Type(text string) {
	for _, char := range text {
		if control := r.control(); control != nil {
			control.TypedRune(char)
		} else {
			r.Window.Canvas().OnTypedRune()(char)
		}
	}
}

// TabTo presses Tab until the control with a label has the focus.
func (r *Rig) TabTo(label string) {
	r.tb.Helper()
	const mostStops = 200
	r.See(label)
	for range mostStops {
		r.Window.Canvas().FocusNext()
		focused, _ := r.Window.Canvas().Focused().(fyne.CanvasObject)
		if slices.ContainsFunc(r.Words(), func(w Word) bool { return w.Text == label && w.Owner == focused }) {
			return
		}
	}
	r.tb.Fatalf("Tab does not reach %s", label)
}

// Choose picks an item of the main menu by the start of each label on its way.
func (r *Rig) Choose(menu string, labels ...string) {
	r.tb.Helper()
	r.Until("the menus", func() bool { return true })
	item := &fyne.MenuItem{ChildMenu: &fyne.Menu{}}
	for _, m := range r.Window.MainMenu().Items {
		item.ChildMenu.Items = append(item.ChildMenu.Items, &fyne.MenuItem{Label: m.Label, ChildMenu: m})
	}
	for _, label := range append([]string{menu}, labels...) {
		items := item.ChildMenu.Items
		i := slices.IndexFunc(items, func(item *fyne.MenuItem) bool { return strings.HasPrefix(item.Label, label) })
		if i < 0 {
			r.tb.Fatalf("the menus have no %q", label)
		}
		item = items[i]
	}
	item.Action()
}
