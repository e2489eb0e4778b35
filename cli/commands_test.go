package cli_test

import (
	"bytes"
	"context"
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"backtrack/cli"
)

// Puzzles of our own.
const (
	itsAnswer   = "1234341221434321"
	clash       = "11..............\n"
	blank       = "................ # 4x4\n"
	unique      = ".2343.1221.3432.\n"
	nauck       = `{"backtrack": 1, "kind": "queens", "size": 8, "queens": "r4c4 r5c2"}` + "\n"
	killerOfRow = "2x2::k:2560:2560:2560:2560:0:0:0:0:0:0:0:0:0:0:0:0:\n"
)

func TestCommands(t *testing.T) {
	short := strings.Repeat("1.", 40) + "\n"
	seconds := regexp.MustCompile(`"seconds":[-+.e0-9]+`)
	for _, c := range []struct {
		line, input   string
		out, messages string // messages is a part of standard error
		status        int
	}{
		{"solve", unique, itsAnswer + "\tunique\n", "", 0},
		{"solve - --first", unique, itsAnswer + "\tsolved\n", "", 0},
		{"solve --strategy MRV", unique + clash, itsAnswer + "\tsolved\n-\tnone\n", "", 1},
		{
			"solve", unique + short + clash, itsAnswer + "\tunique\n-\tinvalid\n-\tnone\n",
			"line 2: 80 cells, expected 81", 2,
		},
		{"solve --json", unique + clash + short, `{"verdict":"unique","solution":"` + itsAnswer + `",T}
{"verdict":"none","solution":null,T}
{"verdict":"invalid","solution":null,T,"error":"line 3: 80 cells, expected 81"}
`, "line 3", 2},
		{"solve --strategy backtracking", nauck, "5 1 8 4 2 7 3 6\tsolved\n", "", 0},
		{"solve", "", "", "no puzzle found", 2},
		{"solve missing.txt -", unique, itsAnswer + "\tunique\n", "missing.txt: ", 2},
		{"solve --strategy luck", "", "", `unknown strategy "luck"`, 2},
		{"count", blank + clash + killerOfRow + nauck, "288\n0\n288\n2\n", "", 0},
		{"count --limit 10", blank + unique + short, "10+\n1\n-\n", "line 3", 2},
		{"count --limit 3", `{"backtrack": 1, "kind": "queens", "size": 30}`, "3+\n", "", 0},
		{"count --limit 0", blank, "", "at least 1", 2},
		{"queens 3", "", "none\n", "", 1},
		{"queens 4 --place r1c2", "", "2 4 1 3\n", "", 0},
		{"queens 4 --place r1c2 --json", "", `{"verdict":"unique","solution":[2,4,1,3],T}` + "\n", "", 0},
		{"queens 8 --strategy backtracking --json", "", `{"verdict":"solved","solution":[1,5,8,6,3,7,2,4],T,` +
			`"placements":113,"backtracks":105,"checks":876,"steps":1200}` + "\n", "", 0},
		{"queens 4 --all", "", "2 4 1 3\n3 1 4 2\n", "", 0},
		{"queens 5 --all --fundamental", "", "1 3 5 2 4\n2 5 3 1 4\n", "", 0},
		{"queens 4 --all --place r1c3 --strategy mrv --json", "", `{"solution":[3,1,4,2]}` + "\n", "", 0},
		{"queens 3 --all", "", "", "", 1},
		{"queens 4 --all --place r1c1 --place r1c2", "", "", "", 1},
		{"queens 4 --all --count", "", "", "cannot be used", 2},
		{"queens 3 --count", "", "0\n", "", 0},
		{"queens 8 --count --jobs 1 --json", "", `{"count":92,T}` + "\n", "", 0},
		{"queens 8 --count --fundamental", "", "12\n", "", 0},
		{"queens 8 --count --strategy bitmask --place r4c4 --place r5c2", "", "2\n", "", 0},
		{"queens 8 --count --part 1/1", "", "92\n", "", 0},
		{"queens 8 --count --part 3/2", "", "", "part", 2},
		{"queens 0", "", "", "from 1 to 1000", 2},
		{"queens 4 --place r5c1", "", "", "off the 4×4 board", 2},
		{"trace --queens 4 x.txt", "", "", "not both", 2},
		{"convert --to csv", unique, ",2,3,4\n3,,1,2\n2,1,,3\n4,3,2,\n\n", "", 0},
		{"convert --to line", killerOfRow + unique, unique, "line 1: a line of digits cannot hold cages", 2},
		{"convert --to line", unique + itsAnswer, unique, "", 0},
		{
			"convert --to line", "[Puzzle]\n" + unique + "[State]\n" + itsAnswer, unique,
			"entries and notes were left out", 0,
		},
		{"queens x", "", "", `"x" is not a whole number`, 2},
		{"queens -1", "", "", "-1 is negative", 2},
		{"queens 99999999999999999999", "", "", "is too large", 2},
		{"queens 010 --count", "", "724\n", "", 0},
		{"count --limit=-5", blank, "", "-5 is negative", 2},
		{"solve --jobs 70000", unique, "", "70000 is too large", 2},
		{"convert", unique, "", "--to", 2},
		{"slove", "", "", "neither a command nor a file", 2},
		{"--nonsense", "", "", "--help", 2},
	} {
		out, messages, status := backtrack(t, c.input, c.line)
		out = seconds.ReplaceAllString(out, "T")
		if out != c.out || status != c.status ||
			!strings.Contains(messages, c.messages) || (messages == "") != (c.messages == "") {
			t.Errorf("%s on %q: status %d\n%s%s", c.line, c.input, status, out, messages)
		}
	}
}

func TestTrace(t *testing.T) {
	for _, c := range []struct {
		line, input, last string
		lines, status     int
	}{
		{"trace --queens 8", "", "1200\tsolved\t-\t-\t", 1200, 0},
		{"trace --queens 8 --limit 2", "", "2\tplace\trow 1\t1\t", 2, 0},
		{"trace --queens 2 --strategy bitmask", "", "11\texhausted\t", 11, 1},
		{
			"trace --json --limit 2", unique,
			`{"step":2,"kind":"place","phase":"Candidates","cell":"r1c1","value":1,"depth":1,`, 2, 0,
		},
	} {
		out, messages, status := backtrack(t, c.input, c.line)
		lines := strings.Split(strings.TrimSpace(out), "\n")
		last := lines[len(lines)-1]
		if len(lines) != c.lines || !strings.HasPrefix(last, c.last) || status != c.status {
			t.Errorf("%s: status %d, %d lines, the last %q\n%s", c.line, status, len(lines), last, messages)
		}
	}
}

func TestHelpAndVersion(t *testing.T) {
	wants := map[string]string{"--help": "queens", "convert --help": "--to=FORM", "--version": "backtrack "}
	for line, want := range wants {
		out, messages, status := backtrack(t, "", line)
		if !strings.Contains(out, want) || messages != "" || status != 0 {
			t.Errorf("%s: status %d\n%s%s", line, status, out, messages)
		}
	}
}

func TestOpensTheWindow(t *testing.T) {
	file := filepath.Join(t.TempDir(), "a, b.txt")
	if err := os.WriteFile(file, []byte(unique), 0o600); err != nil {
		t.Fatal(err)
	}
	var out bytes.Buffer
	openWindow := func(o cli.Opening) error { return errors.New("no display for " + strings.Join(o.Args(), " ")) }
	env := cli.Env{Stdout: &out, Stderr: &out, OpenWindow: openWindow}
	for want, args := range map[string][]string{
		"backtrack: no display for \n":                                    nil,
		"backtrack: no display for " + file + "\n":                        {file},
		"backtrack: no display for " + file + " --program=" + file + "\n": {"--program", file, file},
	} {
		out.Reset()
		if status := cli.Run(context.Background(), env, args); status != 2 || out.String() != want {
			t.Errorf("%q: status %d, %s", args, status, &out)
		}
	}
	out.Reset()
	status := cli.Run(context.Background(), env, []string{"solve", file, file})
	if status != 0 || strings.Count(out.String(), itsAnswer) != 2 {
		t.Errorf("status %d, %s", status, &out)
	}
}
