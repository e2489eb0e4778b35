package words

import (
	"fmt"

	"backtrack/engine"
	"backtrack/engine/search"
)

// Queens words the steps of a search for N queens.
type Queens struct{ N int }

// Tell says what the state's last step did, and why.
func (q Queens) Tell(strategy engine.Strategy, state search.State) string {
	row := state.Last.Cell + 1
	col := state.Last.Value
	reason := state.Reason
	switch state.Last.Kind {
	case search.Start:
		if strategy == engine.BruteForce {
			return notStarted + "It will put a queen in every row, check them all, and lift one if that fails."
		}
		return notStarted + "It will choose a row, try a column, check it, and lift a queen at a dead end."
	case search.Choose:
		return q.choice(row, reason)
	case search.Place:
		if reason.Rule == search.Unchecked {
			return fmt.Sprintf("Put a queen in row %d, column %d, without checking it.", row, col)
		}
		return fmt.Sprintf("No queen attacks row %d, column %d: place one there and go deeper.", row, col)
	case search.Force:
		return fmt.Sprintf("A queen is forced in row %d, column %d: it is the only safe square in that %s.",
			row, col, reason.Constraint.Kind)
	case search.Reject:
		if reason.Rule != search.Attacked {
			return fmt.Sprintf("No queen can go in row %d, column %d.", row, col)
		}
		return fmt.Sprintf("No queen can go in row %d, column %d: the queen in row %d attacks it along %s.",
			row, col, engine.SquareAt(reason.Blamed[0], q.N).Row+1, line(reason.Constraint))
	case search.Fail:
		return q.failure(state)
	case search.DeadEnd:
		if state.Open.Value == search.NoValue {
			return fmt.Sprintf("Dead end: row %d has no safe square at all.", row)
		}
		return fmt.Sprintf("Dead end: row %d has no square left to try.", row)
	case search.Erase:
		if state.Open.Mode == search.Forced {
			return fmt.Sprintf("Lift the queen from row %d, column %d. It was forced, so keep backing up.", row, col)
		}
		return fmt.Sprintf("Backtrack: lift the queen from row %d, column %d, and look further along that row.",
			row, col)
	}
	if reason.Rule == search.Attacked {
		return q.failure(state) + noSolution
	}
	return Conclusion(state)
}

func (q Queens) choice(row int, reason search.Reason) string {
	safe := len(reason.Candidates)
	switch reason.Rule {
	case search.FirstEmptyMasked:
		return fmt.Sprintf("The first row with no queen is row %d. Its masks leave %d of %d squares.", row, safe, q.N)
	case search.FewestCandidates:
		return fmt.Sprintf("Row %d has the fewest safe squares: %d.", row, safe)
	case search.NothingForced:
		return fmt.Sprintf("Nothing is forced, so guess. Row %d has the fewest safe squares: %d.", row, safe)
	default:
		return fmt.Sprintf("The first row with no queen is row %d.", row)
	}
}

func (q Queens) failure(state search.State) string {
	reason := state.Reason
	if reason.Rule != search.Attacked {
		return fmt.Sprintf("Dead end: %s needs a queen, and has no safe square left.", constraint(reason.Constraint))
	}
	sentence := "Every row has a queen, so check them: %v attacks %v along %s."
	if len(state.Path) == 0 {
		sentence = "The placed queens already break the rule: %v attacks %v along %s."
	}
	attacker := engine.SquareAt(reason.Blamed[0], q.N)
	target := engine.SquareAt(reason.Lit[0], q.N)
	return fmt.Sprintf(sentence, attacker, target, line(reason.Constraint))
}

// line names the line along which a queen attacks.
func line(c search.Constraint) string {
	if c.Kind == search.Diagonal {
		return "a diagonal"
	}
	return "the " + string(c.Kind)
}
