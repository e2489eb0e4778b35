package cli

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"backtrack/engine/tape/program"
)

// An Opening is what the window is asked to start with. Each part may be "".
type Opening struct {
	File    string `arg:"" optional:""`
	Program string // the user's solver, to run at once
	Entry   string // its entry point
}

// Args returns the arguments that ask for the opening.
func (o Opening) Args() []string {
	var args []string
	if o.File != "" {
		args = append(args, o.File)
	}
	if o.Program != "" {
		args = append(args, "--program="+o.Program)
	}
	if o.Entry != "" {
		args = append(args, "--entry="+o.Entry)
	}
	return args
}

func isWindowFlag(arg string) bool {
	name, _, _ := strings.Cut(arg, "=")
	return slices.Contains([]string{"--program", "--entry"}, name)
}

func (s *session) openWindow(args []string) error {
	var opening Opening
	parser, err := kong.New(&opening, kong.NoDefaultHelp())
	if err != nil {
		return err
	}
	_, err = parser.Parse(args)
	if !isWindowFlag(args[0]) {
		opening.File = args[0]
	}
	if info, statErr := os.Stat(opening.File); opening.File != "" && (statErr != nil || info.IsDir()) {
		return fmt.Errorf("%q is neither a command nor a file (see backtrack --help)", opening.File)
	}
	if err != nil || opening.Program == "" && slices.ContainsFunc(args, isWindowFlag) {
		return errors.New("the window opens one file and takes no options but --program PROGRAM, " +
			"with its --entry NAME (see backtrack --help)")
	}
	if opening.Program != "" {
		loaded, err := program.Load(program.Command{Path: opening.Program, Entry: opening.Entry})
		if err != nil {
			return err
		}
		loaded.Close()
		opening.Program, err = filepath.Abs(opening.Program) // the window remembers it
		if err != nil {
			return err
		}
	}
	return s.env.OpenWindow(opening)
}
