package exports

import (
	"context"
	"io"
	"strings"

	"backtrack/engine"
	"backtrack/engine/chart"
	"backtrack/engine/document"
	"backtrack/engine/export"
	"backtrack/engine/picture"
	"backtrack/engine/words"
	"backtrack/gui/kit"
)

// An Inspector is one that can be exported, named by its label.
type Inspector string

// The inspectors.
const (
	Tree  Inspector = "Tree"
	Race  Inspector = "Race"
	Heat  Inspector = "Heat map"
	Graph Inspector = "Graph"
)

// Inspected is what the inspectors have on show.
type Inspected struct {
	Shown Inspector // or "" for any other
	Race  chart.Race
	// Tree has a Root only if it was folded or unfolded by hand. TreeSize is then its size.
	Tree     chart.Tree
	TreeSize picture.Point
}

func (m snapshot) inspector() {
	f := newForm(m.ui, "Export an inspector", m.shown.Title)
	f.about = "As it stands now. A search or a race that has not begun is run first."
	var offered []option[Inspector]
	offer := func(inspector Inspector, has bool) {
		if has {
			offered = append(offered, option[Inspector]{string(inspector), inspector})
		}
	}
	offer(Graph, m.doc.Kind == document.Problem)
	offer(Tree, m.solve.Strategy.Shows(engine.SearchTree))
	offer(Race, true)
	offer(Heat, true)
	inspector := chooseOnce(f, "Inspector", m.inspected.Shown, offered...)
	format := f.chooseFormat(export.PNG, export.SVG, export.PDF)
	palette := f.chooseColors()
	f.suffix = func() string { return " " + strings.ToLower(string(inspector())) }
	f.showAs(format, func(ctx context.Context, w io.Writer, title string, progress export.Progress) (string, error) {
		m.solve.Title, m.solve.Progress = title, progress
		figure, err := m.figure(ctx, inspector())
		if err != nil {
			return "", err
		}
		return "", figure.Write(w, format(), palette())
	})
}

func (m snapshot) figure(ctx context.Context, inspector Inspector) (_ export.Figure, err error) {
	switch inspector {
	case Graph:
		m.shown.Title, m.shown.View.Heat = m.solve.Title, nil
		return m.shown.GraphFigure(), nil
	case Heat:
		return m.solve.HeatFigure(ctx)
	case Race:
		shown := m.inspected.Race
		if shown.View == chart.StartView {
			shown.View = chart.ResultsView
			shown.Lanes, err = m.solve.Race(ctx)
		}
		return export.RaceFigure(m.solve.Title, shown), err
	}
	if m.inspected.Tree.Root != nil {
		return m.solve.ArrangedTreeFigure(m.inspected.Tree, m.inspected.TreeSize), nil
	}
	return m.solve.TreeFigure(ctx, m.shown.View.State)
}

// chooseBeside offers what the strategy can show next to the board.
func (m snapshot) chooseBeside(f *form) func() export.Beside {
	var offered []option[export.Beside]
	for beside := range export.BesideSentence + 1 {
		if beside.Check(m.solve) == nil {
			offered = append(offered, option[export.Beside]{beside.String(), beside})
		}
	}
	return choose(f, "Beside", export.BesideCounters, offered...)
}

func (m snapshot) slides() {
	const usualPages = 20
	f := newForm(m.ui, "Export slides", m.shown.Title)
	f.about = "A page for each of up to " + words.Count(export.MaxPages) + " steps, by " +
		m.solve.Strategy.Title() + "."
	now := m.shown.View.State
	steps := export.Range{First: now.Steps, Last: now.Steps + usualPages}
	if now.Last.Kind.Ends() {
		steps = export.Range{First: max(now.Steps-usualPages, 0), Last: now.Steps}
	}
	typed := kit.NewEntry(m.ui, steps.String())
	f.add("Steps", typed)
	beside, palette := m.chooseBeside(f), f.chooseColors()
	problem, ready := typed.Checked(func(text string) error { return steps.UnmarshalText([]byte(text)) })
	f.add("", problem)
	f.field, f.ready = typed, ready
	f.suffix = func() string { return " steps " + steps.String() }
	f.show(".pdf", func(ctx context.Context, w io.Writer, title string, progress export.Progress) (string, error) {
		m.solve.Title, m.solve.Progress = title, progress
		m.solve.Beside = beside()
		last, err := m.solve.Pages(ctx, w, steps, palette())
		if last.Steps < steps.Last {
			return "The search ends at step " + words.Count(last.Steps) + ".", err
		}
		return "", err
	})
}
