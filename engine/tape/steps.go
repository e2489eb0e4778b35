package tape

import (
	"context"
	"math"
	"slices"

	"backtrack/engine/search"
)

// A step is a write, or an answer, as a searcher reports it.
type step struct {
	cell, value int32
	stack       Stack
	kind        search.Kind
	manner      manner
}

func (s step) move() search.Move { return search.Move{Cell: s.cell, Value: s.value} }

// A manner says how a step came about.
type manner uint8

const (
	written     manner = iota
	clashing           // a placement that breaks a rule
	overwritten        // an erasure by writing another value in the cell
	abandoned          // an erasure by going back to an earlier guess
	answered           // no write was seen: it leads to the board that was returned
)

// A stray is a value that stays on the program's board after it has backed up past it.
type stray struct {
	search.Move
	from, until int64 // steps
}

// maxStrays bounds those that are kept to be shown.
const maxStrays = 4096

// A transcriber turns writes into steps whose placements form a tree. A program may
// erase in any order or not at all, so going back to a guess first takes back every
// later placement.
type transcriber struct {
	rules
	tape  *Tape
	steps []step

	path    []search.Move
	stacks  []Stack // of the path's moves
	claimed []int32 // how many of the givens and the path make each claim
	clashes int     // among them
	left    map[search.Move]int
	kept    []search.Move // what one copy of the board shares with the next
	pending *Fault        // the latest placement, if it clashes

	evidence
}

// evidence is what the referee needs of a run besides its steps.
type evidence struct {
	reached       map[string]bool // the solutions, by keyOf
	strays        []stray
	reusesStrays  bool // it writes over what it left, so it does not take that for filled
	recursive     bool // it placed from several depths of calls
	changedGiven  *Fault
	builtOn       map[search.ConstraintKind]*Fault // the first clash that it went on from
	recursedOnOne bool                             // and it did so in a deeper call of the same line
}

func transcribe(ctx context.Context, tape *Tape, r rules) (*transcriber, error) {
	t := &transcriber{rules: r, tape: tape, claimed: make([]int32, r.claimCount()), left: map[search.Move]int{}}
	t.reached = map[string]bool{}
	t.builtOn = map[search.ConstraintKind]*Fault{}
	for _, move := range r.givens {
		t.count(move, 1)
	}
	for i := 0; i < len(tape.Writes); i++ {
		if i%4096 == 0 && ctx.Err() != nil {
			break
		}
		write := tape.Writes[i]
		switch {
		case write.Cell < 0 || int(write.Cell) >= r.cells:
		case t.peeks(tape.Writes[i:]):
			i++
		case write.Erase:
			t.erase(tape.Writes[i:])
		default:
			t.place(write)
		}
	}
	t.buildOn(0)
	return t, ctx.Err()
}

func (t *transcriber) now() int64 { return int64(len(t.steps)) }

func (t *transcriber) add(kind search.Kind, move search.Move, stack Stack, how manner) {
	t.steps = append(t.steps, step{move.Cell, move.Value, stack, kind, how})
}

// depthOf returns the index in the path of what a write erases or replaces, or -1.
func (t *transcriber) depthOf(write Write) int {
	for depth, move := range slices.Backward(t.path) {
		if t.touches(write, move) {
			return depth
		}
	}
	return -1
}

func (t *transcriber) touches(write Write, move search.Move) bool {
	return move.Cell == write.Cell && (!t.squares() || write.Value == 0 || write.Value == move.Value)
}

func (t *transcriber) squares() bool { return t.queens && t.tape.Squares }

// peeks reports whether the writes start by lifting a value and putting it straight
// back, as a check does that must not see the cell itself.
func (t *transcriber) peeks(writes []Write) bool {
	if len(writes) < 2 || !writes[0].Erase || writes[1].Erase || writes[0].Cell != writes[1].Cell {
		return false
	}
	held := t.given[writes[0].Cell]
	if depth := t.depthOf(writes[0]); depth >= 0 {
		held = t.path[depth].Value
	}
	return held == writes[1].Value
}

// erase transcribes the first of the writes. The erasures that follow it at once
// count as part of the same retreat.
func (t *transcriber) erase(writes []Write) {
	write := writes[0]
	t.forget(write)
	depth := t.depthOf(write)
	if depth < 0 {
		given := search.Move{Cell: write.Cell, Value: t.given[write.Cell]}
		if given.Value != 0 && t.touches(write, given) && t.changedGiven == nil {
			t.add(search.Fail, search.Move{}, write.Stack, written)
			t.changedGiven = t.givenErased(given).at(t.now())
		}
		return
	}
	for len(t.path) > depth+1 {
		top := t.path[len(t.path)-1]
		next := slices.IndexFunc(writes, func(w Write) bool { return !w.Erase || t.touches(w, top) })
		if next >= 0 && writes[next].Erase {
			t.pop(writes[next].Stack, written)
		} else {
			t.abandon(write.Stack)
		}
	}
	t.pop(write.Stack, written)
}

func (t *transcriber) place(write Write) {
	move := search.Move{Cell: write.Cell, Value: write.Value}
	depth := t.depthOf(write)
	if depth >= 0 && t.path[depth] == move || depth < 0 && t.given[move.Cell] == move.Value {
		return
	}
	if t.forget(write) && !t.queens {
		t.reusesStrays = true
	}
	if depth >= 0 {
		t.retreat(depth+1, write.Stack)
		t.pop(write.Stack, overwritten)
	} else if retried := t.retried(write); retried >= 0 {
		t.retreat(retried, write.Stack)
	}
	if !t.onBoard(move) || t.given[move.Cell] == move.Value {
		return // a counter that has run past the last value is about to be reset
	}
	t.buildOn(write.Stack)
	t.push(move, write.Stack, written)
	for _, kept := range slices.Backward(t.kept) {
		t.push(kept, write.Stack, written)
	}
	t.kept = t.kept[:0]
}

// retried returns the depth of a queen that the same call placed in the same row or
// column and did not lift, or -1.
func (t *transcriber) retried(write Write) int {
	switch {
	case t.squares() && write.Stack == 0: // with no calls to go by, take it to work row by row
		return slices.IndexFunc(t.path, func(move search.Move) bool { return move.Cell == write.Cell })
	case !t.squares() || !t.recursive:
		return -1
	}
	for depth, move := range t.path {
		if t.stacks[depth] == write.Stack && (move.Cell == write.Cell || move.Value == write.Value) {
			return depth
		}
	}
	return -1
}

func (t *transcriber) retreat(depth int, stack Stack) {
	for len(t.path) > depth {
		t.abandon(stack)
	}
}

// abandon takes back the latest placement, which the program has not erased.
func (t *transcriber) abandon(stack Stack) {
	move := t.path[len(t.path)-1]
	t.pop(stack, abandoned)
	switch {
	case t.tape.Copies:
		t.kept = append(t.kept, move)
	case t.queens && !t.squares(): // a list of columns is read only down to the row in hand
	case len(t.strays) < maxStrays:
		t.left[move] = len(t.strays)
		t.strays = append(t.strays, stray{move, t.now(), math.MaxInt64})
	}
}

// forget ends the strays that a write touches, and reports whether there were any.
func (t *transcriber) forget(write Write) (found bool) {
	t.kept = slices.DeleteFunc(t.kept, func(move search.Move) bool { return t.touches(write, move) })
	for move, index := range t.left {
		if t.touches(write, move) {
			t.strays[index].until = t.now() + 1
			delete(t.left, move)
			found = true
		}
	}
	return found
}

func (t *transcriber) push(move search.Move, stack Stack, how manner) {
	before := t.clashes
	t.count(move, 1)
	if t.clashes > before {
		how = clashing
	}
	t.add(search.Place, move, stack, how)
	if how == clashing {
		found, _ := t.clashWith(move, slices.Concat(t.givens, t.path))
		t.pending = &Fault{Step: t.now(), clash: found}
	}
	if given := t.given[move.Cell]; given != 0 && !t.squares() && t.changedGiven == nil {
		t.changedGiven = t.givenOverwritten(move).at(t.now())
	}
	t.recursive = t.recursive || len(t.stacks) > 0 && t.stacks[0] != stack
	t.path = append(t.path, move)
	t.stacks = append(t.stacks, stack)
	if t.clashes == 0 && len(t.path)+len(t.givens) == t.cells && t.changedGiven == nil {
		t.solve(stack)
	}
}

func (t *transcriber) solve(stack Stack) {
	key := keyOf(t.boardOf(t.path))
	if !t.reached[key] {
		t.reached[key] = true
		t.add(search.Solved, search.Move{}, stack, written)
	}
}

func (t *transcriber) pop(stack Stack, how manner) {
	top := len(t.path) - 1
	t.count(t.path[top], -1)
	t.add(search.Erase, t.path[top], stack, how)
	t.path = t.path[:top]
	t.stacks = t.stacks[:top]
	t.pending = nil
}

// count adds a move's claims, or with -1 takes them away.
func (t *transcriber) count(move search.Move, change int32) {
	var room [4]claim
	for _, c := range t.appendClaims(room[:0], move) {
		before := t.claimed[c.id]
		t.claimed[c.id] += change
		t.clashes += int(max(t.claimed[c.id], 1) - max(before, 1))
	}
}

// buildOn notes that the program goes on from its latest placement.
func (t *transcriber) buildOn(stack Stack) {
	if t.pending == nil {
		return
	}
	found := t.pending.clash
	if t.builtOn[found.in.Kind] == nil {
		t.builtOn[found.in.Kind] = t.brokenRule(found).at(t.pending.Step)
	}
	placed := t.stacks[len(t.stacks)-1]
	if stack != placed && t.tape.LineOf(stack) == t.tape.LineOf(placed) {
		t.recursedOnOne = true
	}
	t.pending = nil
}

// arrive adds the steps from the path to a solution that no write was seen to reach.
func (t *transcriber) arrive(solution []int) {
	wrong := func(move search.Move) bool { return solution[move.Cell] != int(move.Value) }
	for slices.ContainsFunc(t.path, wrong) {
		t.pop(0, answered)
	}
	for _, move := range movesOf(solution) {
		if t.given[move.Cell] == 0 && !slices.Contains(t.path, move) {
			t.push(move, 0, answered)
		}
	}
	if len(t.reached) == 0 && t.changedGiven == nil {
		t.solve(0)
	}
}
