package tape_test

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"backtrack/engine"
	"backtrack/engine/board"
	"backtrack/engine/document"
	"backtrack/engine/enginetest"
	"backtrack/engine/picture"
	"backtrack/engine/queens"
	"backtrack/engine/search"
	"backtrack/engine/tape"
)

// The only solution is 1234 3412 2143 4321.
const small = "...4341.2.43432."

func smallSudoku(t *testing.T) document.Document {
	return document.FromSudoku(enginetest.Sudoku(t, small))
}

func replayOf(t *testing.T, recording *tape.Tape) *tape.Replay {
	t.Helper()
	replay, err := recording.Replay(t.Context())
	require.NoError(t, err)
	return replay
}

func put(cell, value int32) tape.Write { return tape.Write{Cell: cell, Value: value} }

func erase(cell int32) tape.Write { return tape.Write{Cell: cell, Erase: true} }

func TestTheRefereeFindsTheFirstWrongStep(t *testing.T) {
	rest := []tape.Write{put(1, 2), put(2, 3), put(7, 2), put(9, 1), put(15, 1)}
	solved := func(first ...tape.Write) []tape.Write { return append(first, rest...) }
	for name, c := range map[string]struct {
		writes []tape.Write
		claim  tape.Claim
		want   string
	}{
		"right":             {solved(put(0, 1)), tape.Silent, ""},
		"checks afterwards": {solved(put(0, 4), erase(0), put(0, 1)), tape.Solved, ""},
		"overwrites":        {solved(put(0, 3), put(0, 5), put(0, 1)), tape.Solved, ""},
		"lifts a given":     {solved(erase(3), put(3, 4), put(0, 1)), tape.Solved, ""},
		"erases in order":   {solved(put(0, 2), put(1, 1), erase(0), erase(1), put(0, 1)), tape.Solved, ""},
		"clash": {solved(put(0, 4)), tape.Solved,
			"Step 1: The program keeps the 4 in r1c1, although row 1 already has the 4 in r1c4."},
		"given": {[]tape.Write{put(0, 1), put(3, 2)}, tape.Unsolvable,
			"Step 2: The program overwrites a given: it puts 2 in r1c4 in place of the 4 in r1c4."},
		"left behind": {[]tape.Write{put(0, 2), put(1, 1), put(0, 1)}, tape.Unsolvable,
			"Step 3: The program backs up to an earlier guess, but leaves the 1 in r1c2 behind on the board."},
		"never tried": {[]tape.Write{put(0, 1), put(1, 1), erase(1), erase(0)}, tape.Unsolvable,
			"Step 4: The program gives up here, but it never tried 2 in r1c2, " +
				"which breaks no rule and leads to a solution."},
		"unfinished": {rest, tape.Solved, "Step 6: The program claims success, but its board still has 1 empty cell."},
	} {
		replay := replayOf(t, &tape.Tape{Puzzle: smallSudoku(t), Writes: c.writes, Answer: tape.Answer{Claim: c.claim}})
		if c.want == "" {
			require.Nil(t, replay.Fault, name)
			require.True(t, replay.Solves(), name)
		} else {
			require.Equal(t, c.want, replay.Fault.String(), name)
		}
	}
}

func TestATapeOfAStrategyPlaysAsItDid(t *testing.T) {
	writesOf := func(subject board.Subject, strategy engine.Strategy) (writes []tape.Write) {
		searcher, err := subject.Strategies().Start(strategy)
		require.NoError(t, err)
		for step := search.Next(searcher); !step.Kind.Ends(); step = search.Next(searcher) {
			if erases := step.Kind == search.Erase; erases || step.Kind.Writes() {
				writes = append(writes, tape.Write{Cell: int32(step.Cell), Value: int32(step.Value), Erase: erases})
			}
		}
		return writes
	}
	for _, doc := range []document.Document{
		smallSudoku(t), document.FromQueens(queens.Puzzle{N: 3}), document.FromQueens(queens.Puzzle{N: 6}),
	} {
		for _, strategy := range engine.Strategies() {
			writes := writesOf(doc.Subject(document.Solution{}), strategy)
			replay := replayOf(t, &tape.Tape{Puzzle: doc, Writes: writes})
			require.Nil(t, replay.Fault, "%s on %s", strategy, doc.Name())
			require.Equal(t, writes, writesOf(replay.Subject(), engine.Program))
		}
	}
}

func randomTape(t *testing.T, rng *rand.Rand) *tape.Tape {
	recording := &tape.Tape{Puzzle: smallSudoku(t), Squares: rng.IntN(2) == 0, Copies: rng.IntN(4) == 0}
	cells := int32(16)
	if rng.IntN(2) == 0 {
		recording.Puzzle = document.FromQueens(queens.Puzzle{N: 4})
		cells = 4
	}
	for range rng.IntN(40) {
		stack := recording.Intern(tape.Frame{Line: rng.IntN(3)})
		recording.Add(tape.Write{
			Cell: rng.Int32N(cells+2) - 1, Value: rng.Int32N(7) - 1, Erase: rng.IntN(3) == 0, Stack: stack,
		})
	}
	recording.Answer = tape.Answer{Claim: tape.Claim(rng.IntN(5)), Count: rng.Int64N(4)}
	if rng.IntN(2) == 0 {
		recording.Answer.Boards = [][]int{rng.Perm(rng.IntN(18))}
	}
	return recording
}

func TestSeekingEqualsSteppingOnAnyTape(t *testing.T) {
	rng := rand.New(rand.NewPCG(16, 1))
	for range 1500 {
		replay := replayOf(t, randomTape(t, rng))
		stepper, seeker := replay.Offer().Start(), replay.Offer().Start()
		saved := []search.Snapshot{stepper.Save()}
		for stepper.Peek().Last.Kind != search.Exhausted {
			stepper.Run(1)
			state := stepper.State()
			require.Len(t, state.Path, state.Depth())
			require.NotEmpty(t, replay.Tell(state))
			saved = append(saved, stepper.Save())
		}
		to := rng.Int64N(replay.Steps()) + 1
		seeker.Run(rng.Int64N(20))
		seeker.Restore(saved[rng.Int64N(to)])
		for seeker.Peek().Steps < to {
			seeker.Run(to - seeker.Peek().Steps)
		}
		got, want := seeker.State(), saved[to].State
		require.ElementsMatch(t, want.Path, got.Path)
		got.Path = want.Path
		require.Equal(t, want, got)
		scene := &picture.Scene{Palette: picture.Light(), Scale: 1}
		replay.Subject().Draw(scene, picture.Rect{W: 300, H: 300}, board.View{Strategy: engine.Program, State: got})
	}
}
