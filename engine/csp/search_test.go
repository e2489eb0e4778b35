package csp_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"github.com/stretchr/testify/require"

	"backtrack/engine"
	"backtrack/engine/csp"
	"backtrack/engine/search"
)

func australia() *csp.Problem {
	p := &csp.Problem{}
	for _, name := range []string{"WA", "NT", "SA", "Q", "NSW", "V", "T"} {
		p.Variables = append(p.Variables, csp.Variable{Name: name, Values: []string{"red", "green", "blue"}})
	}
	differ := func(v []int) (bool, error) { return v[0] != v[1], nil }
	for _, border := range [][]int{{0, 1}, {0, 2}, {1, 2}, {1, 3}, {2, 3}, {2, 4}, {2, 5}, {3, 4}, {4, 5}} {
		p.Constraints = append(p.Constraints, csp.Constraint{Scope: border, Label: "a border", Allows: differ})
	}
	return p
}

func ExampleNew() {
	problem := australia()
	s := csp.New(problem, engine.Switches{Order: engine.MRVDegreeOrder, Inference: engine.ForwardChecking})
	for range 3 {
		s.Run(1)
		fmt.Println(problem.Tell(s.State()))
	}
	// Output:
	// Decide SA next: it has the fewest candidates, 3, and of those the most open constraints.
	// Place SA = red, and go deeper.
	// Remove red from WA: it clashes with SA = red (a border).
}

// randomProblem has constraints on none to five variables, which may repeat, and
// now and then a given, an empty domain or one too large to enumerate.
func randomProblem(rng *rand.Rand) *csp.Problem {
	p := &csp.Problem{}
	count, most := 1+rng.IntN(8), 4
	if rng.IntN(12) == 0 {
		count, most = 5, 9
	}
	for x := range count {
		v := csp.Variable{Name: "x" + strconv.Itoa(x)}
		for value := range min(most-rng.IntN(4), rng.IntN(200)) {
			v.Values = append(v.Values, strconv.Itoa(value))
		}
		if rng.IntN(12) == 0 {
			v.Given = rng.IntN(len(v.Values) + 1)
		}
		p.Variables = append(p.Variables, v)
	}
	for range rng.IntN(2*count) + most - 4 {
		scope := make([]int, min([]int{1, 2, 2, 2, 2, 3, 3, 4, 5}[rng.IntN(9)], rng.IntN(60)))
		for i := range scope {
			scope[i] = rng.IntN(count)
		}
		seed, refused := rng.Uint64(), 15+rng.Uint64N(30)
		p.Constraints = append(p.Constraints, csp.Constraint{Scope: scope, Allows: func(values []int) (bool, error) {
			var key uint64
			for _, value := range values {
				key = key*16 + uint64(value)
			}
			return rand.NewPCG(seed, key).Uint64()%100 >= refused, nil
		}})
	}
	return p
}

// bruteForce tests every assignment that begins with some values.
func bruteForce(p *csp.Problem, values []int) (solutions []string) {
	if x := len(values); x < len(p.Variables) {
		for i := range p.Variables[x].Values {
			if given := p.Variables[x].Given; given == 0 || given == i+1 {
				solutions = append(solutions, bruteForce(p, append(values, i+1))...)
			}
		}
		return solutions
	}
	for _, c := range p.Constraints {
		var tuple []int
		for _, x := range c.Scope {
			tuple = append(tuple, values[x])
		}
		if ok, _ := c.Allows(tuple); !ok {
			return nil
		}
	}
	return []string{fmt.Sprint(values)}
}

func allSolutions(t *testing.T, p *csp.Problem, s search.Searcher) (solutions []string) {
	for {
		found, err := search.Solve(t.Context(), s)
		require.NoError(t, err)
		if !found {
			slices.Sort(solutions)
			return solutions
		}
		var values []int
		for _, v := range p.Variables {
			values = append(values, v.Given)
		}
		for _, move := range s.Peek().Path {
			values[move.Cell] = int(move.Value)
		}
		solutions = append(solutions, fmt.Sprint(values))
	}
}

func TestEveryCombinationFindsExactlyTheSolutions(t *testing.T) {
	spared := map[engine.Inference]int64{}
	for seed := range uint64(250) {
		p := randomProblem(rand.New(rand.NewPCG(seed, 1)))
		want := bruteForce(p, nil)
		for _, switches := range engine.AllSwitches() {
			s := csp.New(p, switches)
			require.True(t, slices.Equal(want, allSolutions(t, p, s)), "seed %d, %v", seed, switches.Strategy())
			if switches.Backjump {
				spared[switches.Inference] -= s.Peek().Placements
			} else {
				spared[switches.Inference] += s.Peek().Placements
			}
		}
	}
	for _, inference := range engine.Inferences() {
		require.Positive(t, spared[inference], "no jump was tested with %v", inference)
	}
}

func TestSeekingEqualsStepping(t *testing.T) {
	for seed := range uint64(40) {
		rng := rand.New(rand.NewPCG(seed, 2))
		p := randomProblem(rng)
		for _, switches := range engine.AllSwitches() {
			stepper := csp.New(p, switches)
			recorder := csp.New(p, switches)
			seeker := csp.New(p, switches)
			var states []search.State
			var snapshots []search.Snapshot
			for len(states) < 300 && stepper.Peek().Last.Kind != search.Exhausted {
				if len(states) == 0 || rng.IntN(5) == 0 {
					snapshots = append(snapshots, recorder.Save())
				}
				states = append(states, stepper.State())
				require.NotEmpty(t, p.Tell(states[len(states)-1]))
				stepper.Run(1)
				recorder.Run(1)
			}
			for range 12 {
				from := snapshots[rng.IntN(len(snapshots))]
				k := min(from.Steps+rng.Int64N(20), int64(len(states)-1))
				seeker.Restore(from)
				for seeker.Peek().Steps < k {
					seeker.Run(k - seeker.Peek().Steps)
				}
				require.Equal(t, states[k], seeker.State(), "seed %d, %v", seed, switches.Strategy())
			}
		}
	}
}

func TestAConstraintThatFailsStopsTheSearch(t *testing.T) {
	failure := errors.New("division by zero")
	p := australia()
	p.Constraints[4].Allows = func([]int) (bool, error) { return false, failure }
	for _, switches := range engine.AllSwitches() {
		s := csp.New(p, switches)
		found, err := search.Solve(t.Context(), s)
		require.False(t, found)
		require.ErrorIs(t, err, failure)
		require.Equal(t, "The search has stopped, and proves nothing: division by zero.", p.Tell(s.State()))
	}
}

func TestLeastConstrainingTriesTheKindestValueFirst(t *testing.T) {
	atLeast := func(v []int) (bool, error) { return v[0] >= v[1], nil }
	digits := []string{"1", "2", "3"}
	p := &csp.Problem{
		Variables:   []csp.Variable{{Name: "a", Values: digits}, {Name: "b", Values: digits}},
		Constraints: []csp.Constraint{{Scope: []int{0, 1}, Allows: atLeast}},
	}
	for _, inference := range engine.Inferences() {
		s := csp.New(p, engine.Switches{Values: engine.LeastConstraining, Inference: inference})
		_, err := search.Solve(t.Context(), s)
		require.NoError(t, err)
		require.EqualValues(t, 3, s.Peek().Path[0].Value)
	}
}
