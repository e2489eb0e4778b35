package lesson

import (
	"fyne.io/fyne/v2"

	"backtrack/engine/picture"
	"backtrack/gui/inspect"
	"backtrack/gui/kit"
	"backtrack/gui/lesson/course"
	"backtrack/gui/watch"
)

func (p *Page) newCounters(names []string) fyne.CanvasObject {
	known := map[string]watch.Counter{
		"filled": watch.Filled, "placements": watch.Placements, "backtracks": watch.Backtracks,
		"checks": watch.Checks, "depth": watch.Depth, "solutions": watch.Solutions,
	}
	var counters []watch.Counter
	for _, name := range names {
		counter, ok := known[name]
		if !ok {
			panic("the lesson names an unknown counter: " + name) // its text is compiled in, and tested
		}
		counters = append(counters, counter)
	}
	return watch.NewCounters(p.run, counters...)
}

// An inspector is a panel that package inspect supplies.
type inspector interface {
	fyne.CanvasObject
	Buttons() []kit.Button
	Actions() []kit.Action
}

// newPanel returns a panel, in a card with its title.
func (p *Page) newPanel(panel course.Panel) fyne.CanvasObject {
	const headerHeight = 32
	var title string
	var body fyne.CanvasObject
	frame := kit.NewSurface(p.ui, fyne.Size{}, func(s *picture.Scene) {
		s.Card(s.Bounds)
		header, _ := s.Bounds.CutTop(headerHeight)
		s.Fill(picture.Rect{Y: header.Bottom() - 1, W: header.W, H: 1}, s.Palette.Border)
		s.Text(title, header.At(0, 0.5).Add(12, 0), titlePen(s.Palette))
	})
	buttons := kit.NewButtons(p.ui, picture.Right, func() []kit.Button {
		if each, ok := body.(inspector); ok {
			return each.Buttons()
		}
		if panel == course.Diff {
			return []kit.Button{{Label: "Copy", Style: kit.Link, Click: p.copyCode}}
		}
		return nil
	})
	drawn := func(draw func(*picture.Scene)) fyne.CanvasObject {
		surface := kit.NewSurface(p.ui, fyne.Size{}, func(s *picture.Scene) {
			if p.page().Panel == panel {
				draw(s)
			}
		})
		p.run.Listen(surface.Refresh)
		return surface
	}
	switch panel {
	case course.Tree:
		tree := inspect.NewTree(p.ui, p.run)
		title = inspect.TreeTab.String()
		body = tree
		tree.OnChange = buttons.Refresh
	case course.Code:
		code := inspect.NewCode(p.ui, p.run)
		title, body = inspect.CodeTab.String(), code
		code.OnChange = buttons.Refresh
	case course.Arcs:
		title, body = "Looking ahead", inspect.NewArcs(p.ui, p.run)
	case course.Matrix:
		title, body = "The matrix", inspect.NewMatrix(p.ui, p.run)
	case course.Race:
		p.view.race = inspect.NewRace(p.ui, p.run)
		title = inspect.RaceTab.String()
		body = p.view.race
		p.view.race.OnChange = buttons.Refresh
	case course.Diff:
		title, body = "What the bug changes", drawn(p.drawDiff)
	case course.Compare:
		title, body = "Work to solve it", drawn(p.drawComparison)
	case course.Masks:
		title, body = "The masks at each row", drawn(p.drawMasks)
	default:
		panic("the lesson names an unknown panel: " + panel) // its text is compiled in, and tested
	}
	if each, ok := body.(inspector); ok {
		p.view.inspectors[panel] = each
	}
	return kit.Arranged(noSize, func(r picture.Rect) {
		kit.Place(frame, r)
		header, r := r.CutTop(headerHeight)
		_, header = header.Inset(6, 4).CutLeft(titlePen(p.ui.Palette()).Width(title) + gap)
		kit.Place(buttons, header)
		kit.Place(body, r.Inset(2, 2))
	}, frame, buttons, body)
}

func titlePen(palette *picture.Palette) picture.Pen {
	return picture.Pen{Face: picture.Bold, Size: kit.TextSize - 1, Color: palette.Ink}
}
