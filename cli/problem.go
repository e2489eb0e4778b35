package cli

import (
	"cmp"
	"context"
	"errors"

	"backtrack/engine/csp"
	"backtrack/engine/csp/instant"
	"backtrack/engine/csp/script"
	"backtrack/engine/document"
	"backtrack/engine/format"
)

// compile runs an item that is a problem, and makes any mistake the item's error. It
// needs no context: it ends within seconds, and an interrupted command is abandoned.
func compile(item *format.Item) {
	if item.Kind == document.Problem && item.Err == nil {
		item.Document, item.Err = item.Compile(context.Background())
	}
}

// Next is the reader's, with a problem compiled.
func (in input) Next() (format.Item, error) {
	item, err := in.Reader.Next()
	compile(&item)
	return item, err
}

// Read is the reader's, with a problem compiled.
func (in input) Read() (document.Document, error) {
	item, err := in.Next()
	return item.Document, cmp.Or(err, item.Err)
}

// ReadBatch is the reader's, with the problems compiled.
func (in input) ReadBatch(batch *format.Batch, limit int) error {
	err := in.Reader.ReadBatch(batch, limit)
	for i := range batch.Items {
		compile(&batch.Items[i])
	}
	return err
}

// isMistake reports whether an error is that of a constraint, which only a search finds.
func isMistake(err error) bool {
	_, is := errors.AsType[*script.Error](err)
	return is
}

// A blamed is a constraint of a conflict.
type blamed struct {
	Variables []string `json:"variables"`
	Label     string   `json:"label"`
}

func (e *explanation) blameConstraints(ctx context.Context, problem *csp.Problem) error {
	conflict, err := instant.Why(ctx, problem)
	if err != nil {
		return err
	}
	if len(conflict) == 1 {
		e.say("No values satisfy this constraint.")
	} else {
		e.say("These %d constraints cannot all hold; drop any one and the rest can.", len(conflict))
	}
	for _, index := range conflict {
		c := problem.Constraints[index]
		e.Constraints = append(e.Constraints, blamed{instant.Names(problem, c.Scope), c.Label})
		e.say("  %s", instant.Describe(problem, index))
	}
	return nil
}
