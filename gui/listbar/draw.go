package listbar

import (
	"image/color"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"backtrack/engine"
	"backtrack/engine/document/collection"
	"backtrack/engine/picture"
	"backtrack/engine/words"
	"backtrack/gui/kit"
)

const leastStrip = 60

func (b *Bar) build() {
	strip := kit.NewPad(b.ui, fyne.NewSize(leastStrip, 0), b.draw)
	strip.OnPress = func(press kit.Press) { b.turnAt(b.track(strip.Bounds()), press.At) }
	b.parts = []fyne.CanvasObject{
		kit.NewButtons(b.ui, picture.Left, b.turners), strip, kit.NewButtons(b.ui, picture.Right, b.buttons),
	}
	row := kit.Padded(14, 2, kit.Row(kit.Gap, strip, b.parts...))
	b.Container = kit.OnCard(b.ui, kit.Column(0, nil, row, kit.NewRule(b.ui)))
}

func (b *Bar) refresh() {
	for _, part := range b.parts {
		part.Refresh()
	}
}

func (b *Bar) turners() []kit.Button {
	if b.source.List == nil {
		return nil
	}
	count := b.source.Len()
	place := kit.Button{
		Label: "Puzzle " + words.Count(b.index+1) + " of " + words.Count(count), Style: kit.Flat, Click: b.askJump,
	}
	if b.astray {
		place.Label = "Back to puzzle " + words.Count(b.index+1)
		place.Click = func() { b.Turn(b.index) }
	}
	return []kit.Button{
		{Label: "Previous puzzle", Icon: theme.NavigateBackIcon(), Click: kit.When(b.index > 0, b.previous)},
		{Label: "Next puzzle", Icon: theme.NavigateNextIcon(), Click: kit.When(b.index < count-1, b.next)},
		place,
	}
}

// track returns the part of the strip's room that the summary leaves.
func (b *Bar) track(room picture.Rect) picture.Rect {
	summary := picture.Pen{Size: kit.SmallText}.Width(b.summary())
	room.W = max(room.W-max(summary+16, min(300, room.W/2)), leastStrip)
	return room.Inset(2, room.H/2-4)
}

func (b *Bar) draw(s *picture.Scene) {
	if b.source.List == nil {
		return
	}
	s.Fill(s.Bounds, s.Palette.Card)
	track := b.track(s.Bounds)
	b.drawStrip(s, track)
	pen := picture.Pen{Size: kit.SmallText, Color: s.Palette.Muted}
	s.Text(pen.Shorten(b.summary(), s.Bounds.W-track.Right()-14), track.At(1, 0.5).Add(14, 0), pen)
}

// turnAt turns to the puzzle that gave a stretch of the strip its colour.
func (b *Bar) turnAt(track picture.Rect, at picture.Point) {
	if b.source.List == nil || at.X < track.X || at.X >= track.Right() {
		return
	}
	count := b.source.Len()
	part := int((at.X - track.X) / track.W * float32(min(count, mostStretches)))
	index, _ := b.flawed(stretch(part, count))
	b.Turn(index)
}

func (b *Bar) buttons() (buttons []kit.Button) {
	if b.source.List == nil {
		return nil
	}
	if faults := len(b.source.Faults); faults > 0 {
		buttons = append(buttons, kit.Button{
			Label: words.Count(faults) + " unreadable", Style: kit.Link, Click: b.ShowFaults,
		})
	}
	solve := kit.Button{Label: "Solve all…", Style: kit.Flat, Click: b.askSolveAll}
	if b.saveTo != "" {
		solve.Label, solve.Click = "Cancel", b.cancelSolveAll
	}
	return append(buttons, solve, kit.Button{Label: "Close list", Style: kit.Flat, Click: b.Close})
}

func (b *Bar) summary() string {
	total, count := b.progress.total, b.source.Len()
	var parts []string
	switch {
	case b.saveTo != "":
		return "Solving all: " + words.Count(total.Known()) + " of " + words.Count(count) + " done"
	case total[engine.Unique] == count:
		return "Each has exactly one solution"
	case total[engine.Unique] > 0:
		parts = append(parts, words.Count(total[engine.Unique])+" with one solution")
	}
	if total[engine.Multiple] > 0 {
		parts = append(parts, words.Count(total[engine.Multiple])+" with several")
	}
	if total[engine.None] > 0 {
		parts = append(parts, words.Count(total[engine.None])+" with none")
	}
	if total.Known() < count {
		parts = append(parts, words.Count(count-total.Known())+" to check")
	}
	return strings.Join(parts, " · ")
}

// drawStrip shows the whole list, each stretch in the colour of its worst verdict.
func (b *Bar) drawStrip(s *picture.Scene, track picture.Rect) {
	count := b.source.Len()
	parts := min(b.source.Len(), mostStretches)
	var gap float32
	if track.W/float32(parts) >= 8 {
		gap = 2
	}
	for i := range parts {
		from, to := stretch(i, count)
		var tally collection.Tally
		if b.progress.stretches != nil {
			tally = b.progress.stretches[i]
		}
		s.Fill(track.Column(i, parts, gap), colorOf(s.Palette, tally, to-from))
	}
	if !b.astray {
		at := track.At((float32(b.index)+0.5)/float32(count), 0.5)
		s.Round(picture.Rect{X: at.X - 1.5, Y: at.Y - 9, W: 3, H: 18}, 1.5, s.Palette.Ink)
	}
}

func colorOf(p *picture.Palette, tally collection.Tally, puzzles int) color.NRGBA {
	switch {
	case tally[engine.None] > 0:
		return p.Bad
	case tally[engine.Multiple] > 0:
		return picture.Mix(p.Warn, p.Card, 0.15)
	}
	return picture.Mix(p.Border, picture.Mix(p.Good, p.Card, 0.45), float32(tally.Known())/float32(puzzles))
}
