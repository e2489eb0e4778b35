package workspace

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"backtrack/engine/board"
	"backtrack/engine/picture"
	"backtrack/gui/inspect"
	"backtrack/gui/kit"
	"backtrack/gui/tab"
	"backtrack/gui/watch"
)

const (
	margin       = 20
	bannerHeight = 42
	leastSide    = 520 // the narrowest side panel
	roomyPage    = 620 // the height from which the counters and the sentence grow
	leastBoard   = 340
	foldedSide   = 520 // the side panel when it holds only the verdict
)

// layout holds the containers of a workspace.
type layout struct {
	content   *fyne.Container
	body      *fyne.Container
	side      *fyne.Container // the verdict over the watch panel or a sheet
	lower     *fyne.Container
	watching  *fyne.Container
	narration *kit.Control
	counters  *kit.Control
	foldable  []fyne.CanvasObject // the parts of the watch panel that only a search needs
	inspector *inspect.Panel
	others    []fyne.CanvasObject // what an expanded inspector hides, besides the foldable
	transport fyne.CanvasObject
	sheet     *sheetView
}

func (w *Workspace) build() {
	l := &w.layout
	w.verdict.banner = kit.NewControl(w.UI, fyne.NewSize(0, bannerHeight), w.drawVerdict)
	l.inspector = inspect.NewPanel(w.UI, w.Run)
	l.inspector.OnExpand = w.showPanels
	l.inspector.OnChoose = func() {
		w.CloseSheet()
		w.SetMode(tab.Watch)
	}
	inspector := l.inspector.Content()
	strategies := watch.NewStrategies(w.Run)
	l.counters = watch.NewCounters(w.Run, watch.Filled, watch.Placements, watch.Backtracks, watch.Checks, watch.Depth)
	l.narration = watch.NewNarration(w.Run)
	l.foldable = []fyne.CanvasObject{strategies, l.counters}
	story := container.NewStack(l.narration)
	if w.parts.Card != nil {
		story.Add(w.parts.Card)
	}
	l.others = []fyne.CanvasObject{w.parts.Board, story}
	l.watching = kit.Column(kit.Gap, inspector, strategies, l.counters, story, inspector)
	l.sheet = newSheetView(w)
	l.lower = container.NewStack(l.watching, l.sheet.content)
	for _, panel := range []fyne.CanvasObject{w.parts.Panels.Edit, w.parts.Panels.Play} {
		if panel != nil {
			l.lower.Add(panel)
		}
	}
	l.side = kit.Column(kit.Gap, l.lower, w.verdict.banner, l.lower)
	l.transport = watch.NewTransport(w.Run)
	l.body = kit.Arranged(func() fyne.Size { return fyne.NewSize(leastBoard+leastSide+3*margin, 440) }, w.arrange,
		w.parts.Board, w.parts.Pad, l.side)
	l.content = kit.Column(0, l.body, l.body, l.transport)
	w.Run.Listen(w.showPanels)
	w.showPanels()
}

// Content returns what the tab shows.
func (w *Workspace) Content() fyne.CanvasObject { return w.layout.content }

// Relayout lays the workspace out again, after the pad has changed its height.
func (w *Workspace) Relayout() { w.layout.content.Refresh() }

// showPanels shows each panel or hides it, as the state of the workspace asks.
func (w *Workspace) showPanels() {
	l, sheet := &w.layout, w.layout.sheet.source != nil
	folded, game := w.Mode() != tab.Watch, w.Mode() == tab.Play
	card := w.parts.Card != nil && !game && (folded || w.Run.Frame().Steps == 0 && w.Run.Rest().Sentence == "")
	changed := false
	show := func(visible bool, objects ...fyne.CanvasObject) {
		for _, o := range objects {
			changed = o != nil && kit.SetVisible(o, visible) || changed
		}
	}
	l.inspector.SetHidden(folded || sheet)
	show(sheet, l.sheet.content)
	show(!sheet && (card || !folded), l.watching)
	show(!folded, l.transport, l.inspector.Content())
	show(!folded && !l.inspector.Expanded(), l.foldable...)
	show(!l.inspector.Expanded(), l.others...)
	show(!game && !l.inspector.Expanded(), w.parts.Pad, w.verdict.banner)
	show(game && !sheet, w.parts.Panels.Play)
	show(w.Mode() == tab.Edit && !sheet, w.parts.Panels.Edit)
	show(card, w.parts.Card)
	show(!card, l.narration)
	if changed {
		w.Relayout()
	}
}

// arrange gives the board the largest square it can have, and the side panel the
// rest. When the side holds only the verdict, that goes over the board.
func (w *Workspace) arrange(page picture.Rect) {
	l, area := &w.layout, page.Inset(margin, 12)
	if l.inspector.Expanded() {
		kit.Place(l.side, area)
		return
	}
	zoom := min(max(page.H/roomyPage, 1), 1.6) // so that the back of a class can read them
	l.narration.Min.Height = float32(int(watch.NarrationHeight * zoom))
	l.counters.Min.Height = float32(int(watch.CountersHeight * zoom))
	padHeight := w.parts.Pad.MinSize().Height
	var side picture.Rect
	alone := w.Mode() == tab.Edit && w.parts.Panels.Edit == nil && !l.watching.Visible() && !l.sheet.content.Visible()
	if alone {
		side, area = area.CutTop(bannerHeight + kit.Gap)
	}
	size := min(area.H-padHeight-kit.Gap, area.W-leastSide-margin)
	if alone {
		size = area.H - padHeight - kit.Gap
		area.X += (area.W - size - board.Margin) / 2
		side = side.Inset((side.W-max(size-board.Margin, foldedSide))/2, 0)
	} else {
		area.X -= board.Margin / 2
		_, side = area.CutLeft(size + margin)
		side.W += board.Margin / 2
	}
	top := area.Y + (area.H-padHeight-kit.Gap-size)/2
	kit.Place(w.parts.Board, picture.Rect{X: area.X, Y: top, W: size, H: size})
	kit.Place(w.parts.Pad, picture.Rect{
		X: area.X + board.Margin, Y: top + size + kit.Gap, W: size - board.Margin, H: padHeight,
	})
	kit.Place(l.side, side)
}
