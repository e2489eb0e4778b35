package queens

import (
	"slices"

	"backtrack/engine"
	"backtrack/engine/search"
)

// Explain gives the reasons that every strategy shares.
func (b *board) Explain(state *search.State) search.Reason {
	last := state.Last
	switch {
	case last.Kind == search.Choose:
		return search.Reason{Rule: search.FirstEmpty}
	case last.Kind == search.Reject:
		target := engine.Square{Row: last.Cell, Col: last.Value - 1}
		attacker, found := firstAttacking(b.puzzle.Standing(state.Path), target)
		if found {
			return b.puzzle.attack(attacker, target)
		}
	case last.Kind == search.Fail, last.Kind == search.Exhausted && b.broken:
		clashing := Puzzle{N: b.n, Placed: b.puzzle.Standing(state.Path)}.Clashes()
		if len(clashing) > 0 {
			target, _ := firstAttacking(clashing[1:], clashing[0])
			return b.puzzle.attack(clashing[0], target)
		}
	}
	return search.Reason{}
}

func (r *bruteForce) Explain(state *search.State) search.Reason {
	if state.Last.Kind == search.Place {
		return search.Reason{Rule: search.Unchecked}
	}
	return r.board.Explain(state)
}

func (r *bitmask) Explain(state *search.State) search.Reason {
	if state.Last.Kind != search.Choose {
		return r.board.Explain(state)
	}
	row := state.Last.Cell
	reason := search.Reason{Rule: search.FirstEmptyMasked}
	for value := r.Next(row, search.NoValue); value != search.NoValue; value = r.Next(row, value) {
		reason.Candidates = append(reason.Candidates, value)
	}
	return reason
}

func (r *mrv) Explain(state *search.State) search.Reason {
	reason := r.bitmask.Explain(state)
	if state.Last.Kind == search.Choose {
		reason.Rule = search.FewestCandidates
	}
	return reason
}

// Explain reads what the latest Choose left behind.
func (r *propagation) Explain(state *search.State) search.Reason {
	kind := state.Last.Kind
	column := search.Constraint{Kind: search.Column, Number: r.column + 1}
	switch {
	case kind == search.Force && r.column != NoQueen:
		return search.Reason{Rule: search.HiddenSingle, Constraint: column}
	case kind == search.Force:
		row := search.Constraint{Kind: search.Row, Number: state.Last.Cell + 1}
		return search.Reason{Rule: search.NakedSingle, Constraint: row}
	case kind == search.Fail && r.column != NoQueen:
		return search.Reason{Rule: search.NoPlace, Constraint: column}
	}
	reason := r.mrv.Explain(state)
	if len(reason.Candidates) > 0 {
		reason.Rule = search.NothingForced
	}
	return reason
}

func firstAttacking(queens []engine.Square, target engine.Square) (attacker engine.Square, found bool) {
	i := slices.IndexFunc(queens, func(queen engine.Square) bool { return Attacks(queen, target) })
	if i < 0 {
		return engine.Square{}, false
	}
	return queens[i], true
}

func (p Puzzle) attack(attacker, target engine.Square) search.Reason {
	line := search.Diagonal
	switch {
	case attacker.Row == target.Row:
		line = search.Row
	case attacker.Col == target.Col:
		line = search.Column
	}
	return search.Reason{
		Rule:       search.Attacked,
		Constraint: search.Constraint{Kind: line},
		Blamed:     []int{attacker.Row*p.N + attacker.Col},
		Lit:        []int{target.Row*p.N + target.Col},
	}
}
