package cli_test

import (
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestCommandsTakeProblems(t *testing.T) {
	const two = "variables(['A', 'B'], ['red', '=1+1'])\nall_different(['A', 'B'])\n"
	t.Chdir(t.TempDir())
	for name, source := range map[string]string{
		"two.csp":    "\ufeff" + two,
		"two.txt":    two,
		"none.csp":   two + "constraint(lambda a: True, ['A'])\nconstraint(lambda a, b: a == b, ['A', 'B'], 'twins')",
		"typo.csp":   two + "oops()",
		"raises.csp": two + "constraint(lambda a: a + 1, ['A'])",
	} {
		require.NoError(t, os.WriteFile(name, []byte(source), 0o600))
	}
	for _, c := range []struct {
		line, out, message string
		status             int
	}{
		{"solve two.csp", "A=red B==1+1\tmultiple\n", "", 0},
		{"solve two.csp --strategy backtracking", "A=red B==1+1\tsolved\n", "", 0},
		{"count two.csp", "2\n", "", 0},
		{"count two.txt", "", "two.txt", 2},
		{"trace two.csp", "\tA\tred\t", "", 0},
		{"why none.csp", "rest can.\n  A, B: they must differ\n  A, B: twins\n", "", 1},
		{"why none.csp --json", `{"variables":["A","B"],"label":"twins"}]`, "", 1},
		{"solve typo.csp", "-\tinvalid\n", "typo.csp: line 3: nothing is called oops", 2},
		{"solve raises.csp two.csp", "-\tinvalid\nA=red", "raises.csp: line 3:", 2},
		{"count raises.csp", "-\n", "raises.csp: line 3:", 2},
		{"why raises.csp", "invalid\n", "raises.csp: line 3:", 2},
		{"trace raises.csp", "", "line 3:", 2},
		{"export raises.csp -o bad.csv", "", "line 3:", 2},
		{"export raises.csp -o bad.csv --race", "", "line 3:", 2},
		{"export two.csp -o steps.csv", "", "", 0},
		{"export two.csp -o two.pdf", "", "", 0},
		{"convert two.csp --to line", "", "cannot hold a problem", 2},
	} {
		out, messages, status := backtrack(t, "", c.line)
		assert.Contains(t, out, c.out, c.line)
		assert.Contains(t, messages, c.message, c.line)
		assert.Equal(t, c.status, status, c.line)
	}
	assert.NoFileExists(t, "bad.csv")
	assert.Contains(t, contentOf(t, "steps.csv"), ",B,'=1+1,")

	saved, _, _ := backtrack(t, "", "convert two.csp --to backtrack")
	out, _, _ := backtrack(t, saved, "count")
	assert.Equal(t, "2\n", out)
}
