package demo

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"backtrack/engine"
	"backtrack/engine/board"
	"backtrack/engine/picture"
	"backtrack/engine/puzzles"
	"backtrack/engine/puzzles/toggles"
	"backtrack/engine/search"
	"backtrack/engine/words"
)

const maxFeatures, maxConstraints = 12, 12

type togglesBoard struct {
	toggles.Puzzle
	names, texts []string // of the features, and of the constraints
}

// readToggles reads a rule from each line. Features are decided in the order that
// they first appear.
func readToggles(text string) (board.Subject, error) {
	var b togglesBoard
	feature := func(name string) int {
		if !slices.Contains(b.names, name) {
			b.names = append(b.names, name)
		}
		return slices.Index(b.names, name)
	}
	verbs := map[string]toggles.Verb{"want": toggles.Want, "requires": toggles.Requires, "excludes": toggles.Excludes}
	for line := range strings.Lines(strings.ToLower(text)) {
		line = strings.TrimSuffix(strings.Join(strings.Fields(line), " "), ".")
		if line == "" {
			continue
		}
		subject, verb, objects, ok := splitRule(line)
		if !ok {
			return nil, fmt.Errorf("“%.40s” is not “A requires B”, “A excludes B” or “want A”", line)
		}
		for _, object := range objects {
			c := toggles.Constraint{Verb: verbs[verb], A: feature(cmp.Or(subject, object))}
			if subject != "" {
				c.B = feature(object)
			}
			b.Constraints = append(b.Constraints, c)
			b.texts = append(b.texts, strings.TrimSpace(subject+" "+verb+" "+object))
		}
	}
	for _, name := range b.names {
		if err := checkName(name); err != nil {
			return nil, err
		}
	}
	b.Features = len(b.names)
	switch {
	case len(b.texts) < 1 || len(b.texts) > maxConstraints:
		return nil, fmt.Errorf("there are %d rules, and there must be 1 to %d", len(b.texts), maxConstraints)
	case b.Features > maxFeatures:
		return nil, fmt.Errorf("there are %d features, and the limit is %d", b.Features, maxFeatures)
	}
	return b, nil
}

// splitRule divides a line such as "dark mode requires themes and fonts". "Want" has no
// subject. Logic that the rules cannot express is refused, lest it pass for a name.
func splitRule(line string) (subject, verb string, objects []string, ok bool) {
	isVerb := func(word string) bool { return word == "want" || word == "requires" || word == "excludes" }
	isLogic := func(word string) bool {
		return isVerb(word) || slices.Contains([]string{",", "and", "or", "not", "no"}, word)
	}
	words := strings.Fields(strings.NewReplacer(",", " , ", ";", " , ", ":", " ").Replace(line))
	at := slices.IndexFunc(words, isVerb)
	if at < 0 || (at == 0) != (words[at] == "want") || slices.ContainsFunc(words[:at], isLogic) {
		return "", "", nil, false
	}
	objects = phrases(strings.ReplaceAll(strings.Join(words[at+1:], " "), " and ", ","))
	ok = len(objects) > 0 && !slices.ContainsFunc(strings.Fields(strings.Join(objects, " ")), isLogic)
	return strings.Join(words[:at], " "), words[at], objects, ok
}

func (b togglesBoard) Strategies() engine.Offers { return engine.OnlyBacktracking(b.Rules) }

func (b togglesBoard) Extent() board.Extent { return board.Extent{Cells: b.Features, Label: "Decided"} }

func (b togglesBoard) CellName(feature int) string { return b.names[feature] }

func (b togglesBoard) ValueName(value int) string {
	return [...]string{toggles.Off: "off", toggles.On: "on"}[value]
}

// tried returns the settings with a rejected one, and the constraint that it broke or -1.
func (b togglesBoard) tried(state search.State) (settings []int, broken int) {
	settings = puzzles.Values(state)
	if state.Last.Kind == search.Reject {
		settings = append(settings, state.Last.Value)
	}
	return settings, slices.IndexFunc(b.Constraints, func(c toggles.Constraint) bool { return c.BrokenBy(settings) })
}

func (b togglesBoard) Tell(_ engine.Strategy, state search.State) string {
	switch name, value := b.names[state.Last.Cell], b.ValueName(state.Last.Value); state.Last.Kind {
	case search.Start:
		return "No feature is decided yet."
	case search.Choose:
		return fmt.Sprintf("The first undecided feature is %s.", name)
	case search.Place:
		return fmt.Sprintf("Switching %s %s breaks no rule so far: go deeper.", name, value)
	case search.Reject:
		_, broken := b.tried(state)
		return fmt.Sprintf("Switching %s %s would break “%s”.", name, value, b.texts[broken])
	case search.DeadEnd:
		return fmt.Sprintf("Dead end: %s has no setting left to try.", name)
	case search.Erase:
		return fmt.Sprintf("Backtrack: take back the setting of %s.", name)
	default:
		return words.Conclusion(state)
	}
}

func (b togglesBoard) Draw(s *picture.Scene, r picture.Rect, view board.View) {
	const columns = 2
	p, rows := s.Palette, (b.Features+columns-1)/columns
	size := min(unit(r), r.H/(float32(rows)*2.6+float32(len(b.texts))*1.5+1.6))
	settings, broken := b.tried(view.State)
	shelf, rest := r.CutTop(size * 2.6 * float32(rows))
	for i, name := range b.names {
		card := shelf.Row(i/columns, rows, 0).Column(i%columns, columns, 6)
		card.H -= 6
		s.Card(card)
		label, track := card.Inset(size*0.5, size*0.3).CutLeft(card.W - size*3.6)
		pen := picture.Pen{Size: size, Color: p.Ink}
		s.Text(name, label.At(0, 0.5), pen.Fitting(name, label.W-2))
		switch {
		case i >= len(settings):
			board.DrawTile(s, track, "?", p.Muted, p.Card)
		case i == len(view.State.Path):
			board.DrawTile(s, track, b.ValueName(settings[i]), p.Bad, p.BadSoft)
		case settings[i] == toggles.On:
			board.DrawTile(s, track, "on", p.OnAccent, p.Accent)
		default:
			board.DrawTile(s, track, "off", p.Ink, p.Well)
		}
		if isAbout(view, i) {
			board.MarkStep(s, track, view)
		}
	}
	rest.H = min(rest.H, size*(2*float32(len(b.texts))+1))
	s.Card(rest)
	for i, text := range b.texts {
		row := rest.Inset(6, size*0.5).Row(i, len(b.texts), 0)
		pen := picture.Pen{Size: size, Color: p.Ink}
		if i == broken {
			s.Round(row, 5, p.BadSoft)
			pen.Face, pen.Color = picture.Bold, p.Bad
		}
		s.Text(text, row.At(0, 0.5).Add(6, 0), pen.Fitting(text, row.W-12))
	}
}
