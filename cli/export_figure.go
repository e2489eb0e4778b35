package cli

import (
	"context"
	"fmt"
	"io"
	"strings"

	"backtrack/engine/chart"
	"backtrack/engine/export"
	"backtrack/engine/picture"
	"backtrack/engine/replay/listing"
	"backtrack/engine/search"
	"backtrack/engine/words"
)

// A language is the value of --language.
type language listing.Language

// UnmarshalText reads a language's name in any letter case.
func (l *language) UnmarshalText(text []byte) error {
	for _, known := range listing.Languages() {
		if strings.EqualFold(string(text), known.String()) {
			*l = language(known)
			return nil
		}
	}
	return fmt.Errorf("unknown language %q: use python or go", text)
}

// writeFigure writes the tree or the heat map, and returns where its search ended.
func (cmd *exportCommand) writeFigure(
	ctx context.Context, w io.Writer, p product, solve export.Solve,
) (end search.State, err error) {
	var figure export.Figure
	if p == treeFigure {
		figure, err = solve.TreeFigure(ctx, search.State{})
	} else {
		figure, err = solve.HeatFigure(ctx)
	}
	if err != nil {
		return search.State{}, err
	}
	return figure.End, figure.Write(w, cmd.format(), cmd.palette())
}

// writeRace writes the race as a table or as a figure.
func (cmd *exportCommand) writeRace(ctx context.Context, s *session, w io.Writer, p product, solve export.Solve) error {
	lanes, err := solve.Race(ctx)
	for _, lane := range lanes {
		if isMistake(lane.Err) {
			return lane.Err
		}
		if lane.Finished {
			s.judgeSearch(lane.State)
		}
	}
	if err != nil {
		return err
	}
	if p == raceTable {
		return export.RaceCSV(w, lanes)
	}
	figure := export.RaceFigure(solve.Title, chart.Race{Subject: solve.Subject, Lanes: lanes})
	return figure.Write(w, cmd.format(), cmd.palette())
}

func (cmd *exportCommand) format() export.Format { return export.Format(cmd.extension()) }

func (cmd *exportCommand) palette() *picture.Palette {
	if cmd.Dark {
		return picture.Dark()
	}
	return picture.Light()
}

// writePages writes the steps that were asked for, and says so if the search has fewer.
func (cmd *exportCommand) writePages(ctx context.Context, s *session, w io.Writer, solve export.Solve) error {
	last, err := solve.Pages(ctx, w, *cmd.Steps, cmd.palette())
	switch {
	case err != nil:
		return err
	case isMistake(last.Err):
		return last.Err
	case last.Steps < cmd.Steps.Last:
		s.note("the search ends at step " + words.Count(last.Steps))
	}
	if last.Last.Kind.Ends() && last.Solutions == 0 {
		s.judgeSearch(last)
	}
	return nil
}
