// Package desktop runs the built program in a real window, on an X server of its
// own, and drives it with real clicks and keys.
package desktop

import (
	"bufio"
	"context"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"testing"
	"time"

	"backtrack/engine/enginetest"
)

// A Desktop is an X server with a window manager, and a user's empty home folder.
type Desktop struct {
	Home string

	tb  testing.TB
	env []string
}

// New starts a desktop that ends with the test. It skips the test if the X tools
// are not installed.
func New(tb testing.TB) *Desktop {
	tb.Helper()
	return NewWithScreen(tb, "1280x720x24")
}

// NewWithScreen is New with a screen of another width, height and depth.
func NewWithScreen(tb testing.TB, screen string) *Desktop {
	tb.Helper()
	for _, tool := range []string{"Xvfb", "openbox", "xdotool", "xclip", "setxkbmap"} {
		if _, err := exec.LookPath(tool); err != nil {
			tb.Skipf("%v; scripts/test installs it", err)
		}
	}
	d := &Desktop{Home: tb.TempDir(), tb: tb}
	server := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", screen, "-nolisten", "tcp", "-noreset")
	output, err := server.StdoutPipe()
	if err != nil {
		tb.Fatal(err)
	}
	d.start(server)
	giveUp := killAfter(enginetest.Patience, server)
	number, err := bufio.NewReader(output).ReadString('\n')
	giveUp.Stop()
	if err != nil {
		tb.Fatalf("Xvfb did not start: %v", err)
	}
	d.env = []string{
		"PATH=" + os.Getenv("PATH"), "HOME=" + d.Home, "LANG=en_US.UTF-8", "DISPLAY=:" + strings.TrimSpace(number),
		// A bus that is not there, or the program would find the user's own and its portal.
		"DBUS_SESSION_BUS_ADDRESS=unix:path=" + d.Home + "/bus",
	}
	d.start(d.asUser(exec.Command("openbox")))
	d.Until("the window manager", func() bool { return d.Command("xdotool", "get_desktop").Run() == nil })
	return d
}

// Command returns a command that runs as the desktop's user. It is killed if it
// outlasts the patience of a test, so that waiting for it cannot hang.
func (d *Desktop) Command(name string, args ...string) *exec.Cmd {
	ctx, cancel := context.WithTimeout(context.Background(), enginetest.Patience)
	d.tb.Cleanup(cancel)
	return d.asUser(exec.CommandContext(ctx, name, args...))
}

func (d *Desktop) asUser(cmd *exec.Cmd) *exec.Cmd {
	cmd.Env = d.env
	cmd.Dir = d.Home
	return cmd
}

func (d *Desktop) start(cmd *exec.Cmd) {
	if err := cmd.Start(); err != nil {
		d.tb.Fatal(err)
	}
	d.tb.Cleanup(func() {
		if cmd.Process.Signal(os.Interrupt) == nil {
			defer killAfter(5*time.Second, cmd).Stop()
			_ = cmd.Wait() // it was just told to end
		}
	})
}

func killAfter(delay time.Duration, cmd *exec.Cmd) *time.Timer {
	return time.AfterFunc(delay, func() { _ = cmd.Process.Kill() }) // it may have ended just now
}

// Until waits for a condition.
func (d *Desktop) Until(what string, holds func() bool) {
	d.tb.Helper()
	enginetest.Until(d.tb, what, holds)
}

// A Program is one running copy of the program.
type Program struct {
	*exec.Cmd
	desktop *Desktop
	window  string
}

// Launch starts the program and waits until its window has the keyboard.
func (d *Desktop) Launch(binary string, args ...string) *Program {
	d.tb.Helper()
	p := &Program{Cmd: d.asUser(exec.Command(binary, args...)), desktop: d}
	p.Stderr = d.tb.Output()
	d.start(p.Cmd)
	d.Until("the window", p.Focused)
	p.window = strings.TrimSpace(d.Xdotool("getwindowfocus"))
	return p
}

// Wait waits for the program to end. It fails the test if the program does not.
func (p *Program) Wait() error {
	p.desktop.tb.Helper()
	giveUp := killAfter(enginetest.Patience, p.Cmd)
	err := p.Cmd.Wait()
	if !giveUp.Stop() {
		p.desktop.tb.Fatal("waited in vain for the program to end")
	}
	return err
}

// Focused reports whether the program's window has the keyboard.
func (p *Program) Focused() bool {
	// Not the active window: that may still name a closed one, whose id the new one gets.
	pid, _ := p.desktop.Command("xdotool", "getwindowfocus", "getwindowpid").Output() // empty until there is one
	return strings.TrimSpace(string(pid)) == strconv.Itoa(p.Process.Pid)
}

// Setenv sets a variable for the programs that start from now on.
func (d *Desktop) Setenv(name, value string) { d.env = append(d.env, name+"="+value) }

// SetLayout changes the keyboard's layout to one such as "us" or "ru".
func (d *Desktop) SetLayout(layout string) {
	d.tb.Helper()
	if output, err := d.Command("setxkbmap", layout).CombinedOutput(); err != nil {
		d.tb.Fatalf("setxkbmap %s: %v: %s", layout, err, output)
	}
}

// Xdotool runs xdotool and returns what it prints.
func (d *Desktop) Xdotool(args ...string) string {
	d.tb.Helper()
	output, err := d.Command("xdotool", args...).CombinedOutput()
	if err != nil {
		d.tb.Fatalf("xdotool %v: %v: %s", args, err, output)
	}
	return string(output)
}

// Press presses keys, named as X names them, such as "ctrl+z" or "Next".
func (d *Desktop) Press(keys ...string) { d.Xdotool(append([]string{"key"}, keys...)...) }

// Type types text.
func (d *Desktop) Type(text string) { d.Xdotool("type", "--", text) }

// SetClipboard puts text on the clipboard.
func (d *Desktop) SetClipboard(text string) {
	cmd := d.Command("xclip", "-selection", "clipboard")
	cmd.Stdin = strings.NewReader(text)
	if err := cmd.Run(); err != nil {
		d.tb.Fatal(err)
	}
	d.Until("the clipboard", func() bool { return d.clipboard() == text })
}

func (d *Desktop) clipboard() string {
	text, _ := d.Command("xclip", "-selection", "clipboard", "-out").Output() // empty while nobody owns it
	return string(text)
}

// Board returns what Ctrl+C copies.
func (d *Desktop) Board() (line string) {
	d.tb.Helper()
	const blank = "nothing copied"
	d.SetClipboard(blank)
	d.Until("a copy of the board", func() bool {
		d.Press("ctrl+c")
		line = d.clipboard()
		return line != blank && line != ""
	})
	return line
}

// SeeBoard waits until Ctrl+C copies a line.
func (d *Desktop) SeeBoard(want string) {
	d.tb.Helper()
	d.Until("the board "+want, func() bool { return d.Board() == want })
}

// Point moves the mouse to a place in the program's window.
func (p *Program) Point(x, y int) {
	p.desktop.Xdotool("mousemove", "--window", p.window, strconv.Itoa(x), strconv.Itoa(y), "sleep", "0.1")
}

// Click clicks a place in the program's window.
func (p *Program) Click(x, y int) {
	p.Point(x, y)
	p.desktop.Xdotool("click", "1", "sleep", "0.1")
}
