package watch

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"backtrack/engine/picture"
	"backtrack/gui/kit"
)

// NewStrategies returns the choice of strategy: segments where they fit, and else a
// drop-down.
func NewStrategies(r *Run) fyne.CanvasObject {
	segments := kit.NewSegments(r.ui, r.strategies)
	list := kit.NewSelect(r.ui, r.strategies)
	chooser := kit.Arranged(func() fyne.Size { return fyne.NewSize(0, kit.ButtonHeight) }, func(room picture.Rect) {
		const squeeze = 0.9 // segments have margins to spare
		fits := segments.MinSize().Width*squeeze <= room.W
		kit.SetVisible(segments, fits)
		kit.SetVisible(list, !fits)
		kit.Place(segments, room)
		kit.Place(list, room)
	}, segments, list)
	r.whenUnexplored(chooser.Refresh)
	return chooser
}

// NewAbout returns a line on the chosen strategy.
func NewAbout(r *Run) fyne.CanvasObject {
	about := kit.NewText(r.offer.About, kit.TextStyle{Tone: kit.Muted, Size: theme.SizeNameCaptionText})
	r.whenUnexplored(func() { about.SetText(r.offer.About) })
	return about
}

// whenUnexplored listens to a run between its searches, which is when its subject
// and its strategy change.
func (r *Run) whenUnexplored(changed func()) {
	r.Listen(func() {
		if !r.Explored() {
			changed()
		}
	})
}

func (r *Run) strategies() kit.Choice {
	offers := r.subject.Strategies()
	choice := kit.Choice{Choose: func(i int) { r.SetStrategy(offers[i].Strategy) }}
	for i, offer := range offers {
		choice.Labels = append(choice.Labels, offer.Strategy.Title())
		if offer.Strategy == r.Strategy() {
			choice.Chosen = i
		}
	}
	return choice
}
