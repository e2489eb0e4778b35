package exports

import (
	"context"
	"io"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"backtrack/engine/export"
	"backtrack/engine/picture"
	"backtrack/gui/kit"
)

// A form is the dialog of an export's options: a title, and rows of choices.
type form struct {
	ui      *kit.UI
	heading string
	about   string // may be empty
	title   *kit.Entry
	rows    []fyne.CanvasObject // a label and its field, in turn

	field  *kit.Entry    // has the keyboard first
	ready  func() bool   // if set, says whether the options can be confirmed
	suffix func() string // follows the title in the name that is suggested for the file
}

func newForm(ui *kit.UI, heading, title string) *form {
	f := &form{ui: ui, heading: heading, title: kit.NewEntry(ui, title)}
	f.suffix = func() string { return "" }
	f.field = f.title
	f.add("Title", f.title)
	return f
}

func (f *form) add(label string, field fyne.CanvasObject) {
	name := kit.Padded(6, 0, kit.NewText(label, kit.TextStyle{OneLine: true}))
	f.rows = append(f.rows, name, field)
	if entry, is := field.(*kit.Entry); is {
		entry.OnSubmitted = func(string) { f.ui.TypedKey(fyne.KeyReturn) }
	}
}

// An option is a value and the label of its segment.
type option[T comparable] struct {
	label string
	value T
}

func numbers(values ...int) []option[int] {
	var options []option[int]
	for _, n := range values {
		options = append(options, option[int]{strconv.Itoa(n), n})
	}
	return options
}

// choose adds a row, and returns a function that reads its value. That begins as it was
// last chosen, or else as usual, or else as the first.
func choose[T comparable](f *form, label string, usual T, options ...option[T]) func() T {
	key, preferences := "export."+label, f.ui.App.Preferences()
	for _, o := range options {
		if o.label == preferences.String(key) {
			usual = o.value
		}
	}
	return addChoice(f, label, usual, options, func(o option[T]) { preferences.SetString(key, o.label) })
}

// chooseOnce is choose for a value that is not remembered.
func chooseOnce[T comparable](f *form, label string, usual T, options ...option[T]) func() T {
	return addChoice(f, label, usual, options, func(option[T]) {})
}

func addChoice[T comparable](f *form, label string, first T, options []option[T], chosen func(option[T])) func() T {
	choice := kit.Choice{Chosen: max(0, slices.IndexFunc(options, func(o option[T]) bool { return o.value == first }))}
	for _, o := range options {
		choice.Labels = append(choice.Labels, o.label)
	}
	choice.Choose = func(i int) {
		choice.Chosen = i
		chosen(options[i])
	}
	f.add(label, kit.NewSegments(f.ui, func() kit.Choice { return choice }))
	return func() T { return options[choice.Chosen].value }
}

func (f *form) chooseFormat(formats ...export.Format) func() export.Format {
	var options []option[export.Format]
	for _, format := range formats {
		options = append(options, option[export.Format]{strings.ToUpper(string(format[1:])), format})
	}
	return choose(f, "Format", formats[0], options...)
}

func (f *form) chooseColors() func() *picture.Palette {
	light, dark := picture.Light(), picture.Dark()
	usual := light
	if f.ui.Palette().Dark {
		usual = dark
	}
	return choose(f, "Colours", usual, option[*picture.Palette]{"Light", light}, option[*picture.Palette]{"Dark", dark})
}

func (f *form) choosePaper() func() export.Paper {
	return choose(f, "Paper", export.A4,
		option[export.Paper]{"A4", export.A4}, option[export.Paper]{"Letter", export.Letter})
}

// A titledWriter writes an export under the title that the form gave it.
type titledWriter func(
	ctx context.Context, w io.Writer, title string, progress export.Progress,
) (remark string, err error)

// show asks for the options and then for a path, and has write fill that file.
func (f *form) show(extension string, write titledWriter) {
	f.showAs(func() export.Format { return export.Format(extension) }, write)
}

// showAs is show for a file whose format is one of the options.
func (f *form) showAs(format func() export.Format, write titledWriter) {
	confirm := func() {
		title := f.title.Text
		askAndSave(f.ui, f.heading, title+f.suffix(), string(format()),
			func(ctx context.Context, w io.Writer, progress export.Progress) (string, error) {
				return write(ctx, w, title, progress)
			})
	}
	f.ask(f.ready, confirm)
}

// ask shows the options. Ready, if set, says whether they can be confirmed.
func (f *form) ask(ready func() bool, confirm func()) {
	content := container.New(layout.NewFormLayout(), f.rows...)
	if f.about != "" {
		about := kit.Padded(6, 0, kit.NewText(f.about, kit.TextStyle{Tone: kit.Muted}))
		content = kit.Column(kit.Gap, nil, about, content)
	}
	f.ui.Show(kit.Box{
		Title: f.heading, Content: content, Field: f.field, Ready: ready,
		Buttons: []kit.Button{kit.Cancel(), {Label: "Export…", Style: kit.Primary, Click: confirm}},
	})
}
