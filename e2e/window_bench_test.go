//go:build cgo && linux

package e2e_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"backtrack/gui/guitest/desktop"
)

// againstRows is Wikipedia's puzzle built against row order.
const againstRows = "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9"

// cpuTime adds up the time that a process's threads have run.
func cpuTime(p *os.Process) time.Duration {
	var total time.Duration
	threads, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", p.Pid)) // the pattern is sound
	for _, thread := range threads {
		var ran time.Duration
		text, _ := os.ReadFile(thread) // a thread that has ended counts for nothing
		if _, err := fmt.Sscan(string(text), &ran); err == nil {
			total += ran
		}
	}
	return total
}

// busyFor returns how long a process works before it has been quiet for a while.
func busyFor(p *os.Process) time.Duration {
	const poll, quiet = 5 * time.Millisecond, 700 * time.Millisecond
	start, before := time.Now(), cpuTime(p)
	lastBusy := start
	for time.Since(lastBusy) < quiet {
		time.Sleep(poll)
		now := cpuTime(p)
		if now-before > poll/2 {
			lastBusy = time.Now()
		}
		before = now
	}
	return lastBusy.Sub(start)
}

// BenchmarkStartUpAndIdling starts Backtrack and an empty window by turns. Start-up
// lasts until the process goes quiet.
func BenchmarkStartUpAndIdling(b *testing.B) {
	empty := filepath.Join(b.TempDir(), "empty")
	if output, err := exec.Command("go", "build", "-o", empty, "./testdata/empty").CombinedOutput(); err != nil {
		b.Fatalf("%v: %s", err, output)
	}
	d := desktop.New(b)
	measure := func(program string) (startUp, idle time.Duration) {
		cmd := d.Command(program)
		if err := cmd.Start(); err != nil {
			b.Fatal(err)
		}
		startUp = busyFor(cmd.Process)
		before := cpuTime(cmd.Process)
		time.Sleep(2 * time.Second)
		idle = (cpuTime(cmd.Process) - before) / 2
		_, _ = cmd.Process.Kill(), cmd.Wait() // it only has to go
		return startUp, idle
	}
	for _, program := range []string{binary, empty} {
		measure(program) // fills the font and shader caches
	}
	totals := map[string]time.Duration{}
	for b.Loop() {
		for name, program := range map[string]string{"ours": binary, "empty": empty} {
			startUp, idle := measure(program)
			totals[name+"-start-ms"] += startUp
			totals[name+"-idle-ms/s"] += idle
		}
	}
	for unit, total := range totals {
		b.ReportMetric(total.Seconds()*1e3/float64(b.N), unit)
	}
}

// watching opens the window on againstRows, with the strategy whose button is at x.
func watching(b *testing.B, x int) (*desktop.Desktop, *desktop.Program) {
	const strategiesY = 142
	d := desktop.New(b)
	app := d.Launch(binary)
	d.SetClipboard(againstRows)
	d.Press("ctrl+v")
	busyFor(app.Process)
	d.SeeBoard(againstRows)
	app.Click(x, strategiesY)
	return d, app
}

func BenchmarkBitmaskInTheWindow(b *testing.B) {
	d, app := watching(b, 855)
	var window, command time.Duration
	for b.Loop() {
		d.Press("ctrl+r")
		busyFor(app.Process)
		d.Press("End")
		window += busyFor(app.Process)

		solve := exec.Command(binary, "solve", "--strategy", "bitmask")
		solve.Stdin = strings.NewReader(againstRows)
		start := time.Now()
		if err := solve.Run(); err != nil {
			b.Fatal(err)
		}
		command += time.Since(start)
	}
	b.ReportMetric(100*(window.Seconds()/command.Seconds()-1), "%slower")
}

// BenchmarkMemoryOfBruteForce runs for as long as -benchtime says.
func BenchmarkMemoryOfBruteForce(b *testing.B) {
	d, app := watching(b, 580)
	d.Press("End")
	var samples []float64
	for b.Loop() {
		time.Sleep(time.Second)
		var size, resident int
		text, _ := os.ReadFile(fmt.Sprintf("/proc/%d/statm", app.Process.Pid)) // Sscan reports a failure
		if _, err := fmt.Sscan(string(text), &size, &resident); err != nil {
			b.Fatal(err)
		}
		samples = append(samples, float64(resident*os.Getpagesize())/1e6)
	}
	b.ReportMetric(samples[len(samples)/10], "MB-after-a-tenth")
	b.ReportMetric(samples[len(samples)/2], "MB-halfway")
	b.ReportMetric(samples[len(samples)-1], "MB-at-the-end")
}
