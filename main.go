// Backtrack shows backtracking solve Sudoku, Killer Sudoku and N-Queens. With no
// command it opens its window; "backtrack --help" lists the commands.
package main

import (
	"context"
	_ "embed"
	"os"

	"github.com/BurntSushi/toml"

	"backtrack/cli"
	"backtrack/cli/process"
)

//go:embed FyneApp.toml
var manifest string

// details are the program's name, id and version, as FyneApp.toml has them.
type details struct {
	Name, ID, Version string
	Build             int
}

func main() {
	var app struct{ Details details }
	if _, err := toml.Decode(manifest, &app); err != nil {
		panic(err) // the text is compiled in
	}
	os.Exit(process.Run(app.Details.Version, func(ctx context.Context, opening cli.Opening) error {
		return openWindow(ctx, app.Details, opening)
	}))
}
