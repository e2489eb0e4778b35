package listing

import "strings"

// A Helper names a function in any language: "firstempty" is both firstEmpty and
// first_empty.
type Helper string

// HelperNamed returns the helper that has a name in some language.
func HelperNamed(name string) Helper {
	return Helper(strings.ToLower(strings.ReplaceAll(name, "_", "")))
}

// A Row is a line of a listing, or of a helper that is unfolded in it.
type Row struct {
	Text  string
	Line  int    // of the listing: this one, or the one that it is unfolded under
	Depth int    // how many helpers deep it lies
	In    Helper // the innermost of them
	Calls []Call
}

// A Call is a helper's name in a row.
type Call struct {
	Helper   Helper
	From, To int // offsets into the text
}

// Outline returns the listing with each unfolded helper under its first call.
func (p Program) Outline(unfolded func(Helper) bool) (rows []Row) {
	shown := map[Helper]bool{}
	var add func(Row)
	add = func(row Row) {
		row.Calls = p.calls(row)
		rows = append(rows, row)
		for _, call := range row.Calls {
			if shown[call.Helper] || !unfolded(call.Helper) {
				continue
			}
			shown[call.Helper] = true
			for text := range strings.SplitSeq(p.find(row.Text[call.From:call.To]).text, "\n") {
				add(Row{Text: text, Line: row.Line, Depth: row.Depth + 1, In: call.Helper})
			}
		}
	}
	for line, text := range p.Lines {
		add(Row{Text: text, Line: line})
	}
	return rows
}

func (p Program) calls(row Row) (calls []Call) {
	for _, span := range p.word.FindAllStringIndex(row.Text, -1) {
		name, called := strings.CutSuffix(row.Text[span[0]:span[1]], "(")
		if d := p.find(name); called && d != nil && d.function && HelperNamed(name) != row.In {
			calls = append(calls, Call{HelperNamed(name), span[0], span[1] - 1})
		}
	}
	return calls
}
