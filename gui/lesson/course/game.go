package course

import (
	"backtrack/engine/search"
)

// Phrases are the sentences that belong to no one page. Those of the game have
// the fields of a [Remark] as placeholders.
type Phrases struct {
	CheckYourself string `toml:"check_yourself"`
	FromMemory    string `toml:"from_memory"`
	Recap         string

	NoCell     string `toml:"no_cell"`
	WrongCell  string `toml:"wrong_cell"`
	Illegal    string
	Tried      string
	NotLowest  string `toml:"not_lowest"`
	NotStuck   string `toml:"not_stuck"`
	RightDigit string `toml:"right_digit"`
	RightBack  string `toml:"right_back"`
	ShownDigit string `toml:"shown_digit"`
	ShownBack  string `toml:"shown_back"`
	Score      string
}

// A Remark holds what a phrase of the game may mention.
type Remark struct {
	Cell, Guess, Why string
	Hits, Moves      int
}

// Say returns a phrase with the remark's fields filled in.
func (r Remark) Say(phrase string) string {
	if err := expand(r, &phrase); err != nil {
		return err.Error()
	}
	return phrase
}

// NoCell is the cell of a guess that names none.
const NoCell = -1

// A Guess is the reader's prediction: a value in a cell or, with search.NoValue,
// that the solver backs up.
type Guess struct{ Cell, Value int }

// A Ruling is what the engine makes of a guess.
type Ruling struct {
	Right bool
	Say   string
	Step  int64 // of the move that really comes next
	// Rejected is the step at which the guess fails its check, if that is its fault.
	Rejected *search.State
}

func isMove(kind search.Kind) bool { return kind.Writes() || kind == search.Erase }

// Explain says why the solver made a move that the reader did not guess.
func (c *Course) Explain(d *Demo, move search.Step) string {
	remark := Remark{Cell: spell(d.Subject.CellName(move.Cell)), Guess: d.Subject.ValueName(move.Value)}
	if move.Kind == search.Erase {
		return remark.Say(c.Phrases.ShownBack)
	}
	return remark.Say(c.Phrases.ShownDigit)
}

// Judge compares a guess with the move that follows a step of a demo's search.
// There must be one.
func (c *Course) Judge(d *Demo, step int64, guess Guess) Ruling {
	s := d.offer.Start()
	for range step {
		search.Next(s)
	}
	before := s.Save()
	open := search.Next(s) // whatever its kind, it is about the cell being decided
	for !isMove(s.Peek().Last.Kind) && !s.Peek().Last.Kind.Ends() {
		search.Next(s)
	}
	move, ruling := s.Peek().Last, Ruling{Step: s.Peek().Steps}

	s.Restore(before)
	rejected := rejection(s, open.Cell, guess.Value)
	remark := Remark{Cell: spell(d.Subject.CellName(open.Cell)), Guess: d.Subject.ValueName(guess.Value)}
	var phrase string
	switch backing := guess.Value == search.NoValue; {
	case backing && move.Kind == search.Erase:
		phrase, ruling.Right = c.Phrases.RightBack, true
	case backing:
		phrase = c.Phrases.NotStuck
	case guess.Cell == NoCell:
		phrase = c.Phrases.NoCell
	case guess.Cell != open.Cell:
		phrase = c.Phrases.WrongCell
	case move.Kind.Writes() && guess.Value == move.Value:
		phrase, ruling.Right = c.Phrases.RightDigit, true
	case rejected != nil:
		phrase = c.Phrases.Illegal
		remark.Why = d.Subject.Tell(d.Strategy(), *rejected)
		ruling.Rejected = rejected
	case move.Kind.Writes() && guess.Value > move.Value:
		phrase = c.Phrases.NotLowest
	default:
		phrase = c.Phrases.Tried
	}
	ruling.Say = remark.Say(phrase)
	return ruling
}

// rejection returns the state that shows why a searcher's rules refuse a value, or nil.
func rejection(s search.Searcher, cell, value int) *search.State {
	loop, ok := s.(*search.Search)
	if !ok || value == search.NoValue {
		return nil
	}
	if state, refused := loop.Rejection(cell, value); refused {
		return &state
	}
	return nil
}
