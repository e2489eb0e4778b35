package tape

import (
	"fmt"
	"slices"

	"backtrack/engine/board"
	"backtrack/engine/search"
	"backtrack/engine/words"
)

// Tell implements [board.Recording].
func (r *Replay) Tell(state search.State) string {
	if r.Fault != nil && r.Fault.Step == state.Steps {
		return r.Fault.Sentence
	}
	if state.Steps == 0 {
		return r.Tape.Name + " has not written anything yet."
	}
	last := r.steps[state.Steps-1]
	switch last.kind {
	case search.Place:
		return r.tellPlacement(last, state)
	case search.Erase:
		return fmt.Sprintf(map[manner]string{
			written:     "Backtrack: the program erases the %s.",
			overwritten: "Backtrack: the program writes over the %s.",
			abandoned:   "Backtrack: the program gives up the %s, without erasing it.",
			answered:    "The program's answer does not have the %s.",
		}[last.manner], r.rules.name(last.move()))
	case search.Fail:
		return "The program erases a given."
	case search.Exhausted:
		return r.tellEnd(state)
	}
	return words.Conclusion(state)
}

func (r *Replay) tellPlacement(last step, state search.State) string {
	placed := r.rules.some(last.move())
	if last.manner == answered {
		return fmt.Sprintf("The program's answer has %s.", placed)
	}
	if found, clashes := r.clashAt(state); clashes {
		return fmt.Sprintf("The program places %s, but %s.", placed, r.rules.why(found))
	}
	return fmt.Sprintf("The program places %s.", placed)
}

func (r *Replay) tellEnd(state search.State) string {
	switch {
	case r.Tape.Ending != Returned:
		return r.Tape.Message
	case r.Fault != nil:
		return "The program has ended. " + r.Fault.String()
	case state.Err != nil:
		return "The program has ended, and the referee found nothing wrong."
	case state.Solutions == 0:
		return "The program has ended without a solution, and rightly: there is none."
	}
	return "The program has ended, and has accounted for every solution."
}

// clashAt returns the clash that the state's last step made, if any.
func (r *Replay) clashAt(state search.State) (clash, bool) {
	if state.Steps == 0 || r.steps[state.Steps-1].manner != clashing {
		return clash{}, false
	}
	return r.rules.clashWith(r.steps[state.Steps-1].move(), slices.Concat(r.rules.givens, state.PathBefore()))
}

// marksAt returns what the board shows of the referee's findings, or nil.
func (r *Replay) marksAt(state search.State) search.Payload {
	var marks board.Refereed
	var blamed []search.Move
	if found, clashes := r.clashAt(state); clashes {
		blamed = []search.Move{found.move, found.earlier}
	}
	if r.Fault != nil && r.Fault.Step == state.Steps {
		blamed = slices.Clone(r.Fault.blamed)
	}
	for _, s := range r.strays {
		if s.from <= state.Steps && state.Steps < s.until {
			marks.Strays = append(marks.Strays, s.Move)
		}
	}
	for _, move := range slices.Concat(blamed, marks.Strays) {
		marks.Faulty = append(marks.Faulty, r.rules.number(move))
	}
	if marks.Faulty == nil {
		return nil
	}
	return marks
}
