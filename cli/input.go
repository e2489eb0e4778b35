package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"backtrack/engine/document"
	"backtrack/engine/format"
	"backtrack/engine/queens"
)

// An input is a file of puzzles, or standard input.
type input struct {
	*format.Reader
	io.Closer
	name string // "" for standard input
}

// open opens a FILE argument, of which "" and "-" are standard input.
func (s *session) open(file string) (input, error) {
	if file == "" || file == "-" {
		if isTerminal(s.env.Stdin) {
			s.progress.muted.Store(true)
			s.note("reading puzzles from the keyboard; end with Ctrl+D (Ctrl+Z on Windows)")
		}
		return input{Reader: format.NewReader(s.env.Stdin), Closer: io.NopCloser(nil)}, nil
	}
	opened, err := os.Open(file)
	in := input{Reader: format.NewFileReader(file, opened), Closer: opened, name: file}
	return in, in.blame(err)
}

// blame puts the file's name, once, before an error.
func (in input) blame(err error) error {
	if err == nil || in.name == "" {
		return err
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return fmt.Errorf("%s: %w", in.name, err)
}

// quoteRules passes on the words of a puzzle that was answered without them.
func (s *session) quoteRules(in input, item *format.Item) {
	s.note(in.blame(&format.PuzzleError{Line: item.Line, Err: errors.New(format.SetterSays(item.Words))}).Error())
}

// A onePuzzle is the arguments "[FILE | --queens N]", for a command to embed.
type onePuzzle struct {
	File   string `arg:"" optional:"" help:"A puzzle in any form; - or none is standard input."`
	Queens *int   `placeholder:"N" help:"Use an empty N-Queens board instead of a file."`
}

func (arguments onePuzzle) read(s *session) (document.Document, error) {
	if arguments.Queens == nil {
		return s.first(arguments.File)
	}
	if arguments.File != "" {
		return document.Document{}, errors.New("give either a file or --queens, not both")
	}
	doc := document.FromQueens(queens.Puzzle{N: *arguments.Queens})
	return doc, doc.Validate()
}

// first reads a file's first puzzle, and says so if there are more.
func (s *session) first(file string) (document.Document, error) {
	in, err := s.open(file)
	if err != nil {
		return document.Document{}, err
	}
	defer in.Close()
	first, err := in.Next()
	doc := first.Document
	err = cmp.Or(err, first.Err)
	if err != nil {
		return doc, in.blame(err)
	}
	if first.Words != "" {
		s.quoteRules(in, &first)
	}
	_, err = in.Read()
	if err == nil {
		s.note("there is more than one puzzle: using the first")
	} else if !errors.Is(err, io.EOF) {
		return doc, in.blame(err)
	}
	return doc, nil
}
