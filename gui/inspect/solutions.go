package inspect

import (
	"context"
	"time"

	"fyne.io/fyne/v2"

	"backtrack/engine/board"
	"backtrack/engine/queens"
	"backtrack/engine/words"
	"backtrack/gui/kit"
	"backtrack/gui/watch"
)

const (
	// A batch of the list ends at batchFamilies, or at the first one after batchTime.
	batchFamilies = 10_000
	batchTime     = 250 * time.Millisecond
)

// Solutions pages through the solutions of an N-Queens position as small boards,
// family by family. It lists them in batches, a little ahead of the page on show.
type Solutions struct {
	kit.Control
	changed func()
	ui      *kit.UI
	run     *watch.Run
	job     kit.Job
	solutionList
}

// A solutionList is what Solutions forgets with its puzzle.
type solutionList struct {
	lister   *queens.Lister    // nil before the first batch, and while a job has it
	firsts   []queens.Solution // of each family
	total    int               // of the solutions in those families
	complete bool

	first  int    // a family on the page
	picked member // the solution last put on the large board
}

// A member is a solution, by its place in the list. The zero member is none.
type member struct{ family, number int } // the number is from 1

func buildSolutions(p *Panel) inspector {
	s := &Solutions{changed: p.buttonsChanged, ui: p.ui, run: p.run}
	s.Init(p.ui, s, fyne.Size{}, s.draw)
	onNewPuzzle(p.run, s.forget)
	marked := false
	p.run.Listen(func() {
		if marked != s.onBoard() {
			marked = !marked
			s.Refresh()
		}
	})
	return s
}

func (s *Solutions) puzzle() queens.Puzzle {
	subject, _ := s.run.Subject().(board.Queens)
	return subject.Puzzle
}

func (s *Solutions) onBoard() bool { return s.run.Rest().Shown != nil }

func (s *Solutions) forget() {
	s.job.Cancel()
	s.solutionList = solutionList{}
	s.update()
}

// Hide gives up a batch that is under way, and with it the list.
func (s *Solutions) Hide() {
	s.Control.Hide()
	if s.job.Running() {
		s.forget()
	}
}

// Show starts the list.
func (s *Solutions) Show() {
	s.Control.Show()
	s.update()
}

// Resize changes how many families make a page.
func (s *Solutions) Resize(size fyne.Size) {
	if size != s.Size() {
		s.Control.Resize(size)
		s.update()
	}
}

func (s *Solutions) update() {
	if s.Visible() && !s.complete && !s.job.Running() && s.pageStart()+s.perPage() >= len(s.firsts) {
		s.listMore()
	}
	s.Refresh()
	s.changed()
}

func (s *Solutions) listMore() {
	puzzle, lister := s.puzzle(), s.lister
	s.lister = nil
	s.job.Start(s.ui, func(ctx context.Context, _ kit.Report) func() {
		batch, err := listBatch(ctx, puzzle, lister)
		if err != nil {
			return nil
		}
		return func() {
			s.lister = batch.lister
			s.firsts = append(s.firsts, batch.firsts...)
			s.total += batch.total
			s.complete = batch.complete
			s.update()
		}
	})
}

// listBatch goes on with a lister, or starts one if it is nil.
func listBatch(ctx context.Context, puzzle queens.Puzzle, lister *queens.Lister) (batch solutionList, err error) {
	if lister == nil {
		lister, err = queens.NewLister(ctx, puzzle)
		if err != nil {
			return batch, err
		}
	}
	batch.lister = lister
	symmetries := puzzle.Symmetries()
	for start := time.Now(); len(batch.firsts) < batchFamilies && time.Since(start) < batchTime; {
		first, err := lister.NextFundamental(ctx)
		if first == nil {
			batch.complete = true
			return batch, err
		}
		batch.firsts = append(batch.firsts, first)
		batch.total += len(symmetries.Family(first))
	}
	return batch, nil
}

func (s *Solutions) family(i int) []queens.Solution {
	return s.puzzle().Symmetries().Family(s.firsts[i])
}

func (s *Solutions) pageStart() int { return s.first - s.first%s.perPage() }

// turnTo shows the page of a family, or of the nearest that is listed.
func (s *Solutions) turnTo(family int) {
	s.first = max(min(family, len(s.firsts)-1), 0)
	s.update()
}

// pick puts a solution on the large board.
func (s *Solutions) pick(m member) {
	family := s.family(m.family)
	s.picked = m
	s.run.Rewind()
	s.run.SetRest(watch.Rest{
		Sentence: "Solution " + words.Count(m.number) + " of " + words.Count(len(family)) +
			" in family " + words.Count(m.family+1) + ".",
		Solved: true,
		Shown:  board.Queens{Puzzle: s.puzzle(), Marks: board.QueensMarks{Solution: family[m.number-1]}},
	})
	s.turnTo(m.family)
}

// pickNext puts the solution after the picked one on the large board, or else the
// first of the page.
func (s *Solutions) pickNext() {
	switch m, start := s.picked, s.pageStart(); {
	case len(s.firsts) == 0:
	case !s.onBoard() || m.number == 0 || m.family < start || m.family >= start+s.perPage():
		s.pick(member{start, 1})
	case m.number < len(s.family(m.family)):
		s.pick(member{m.family, m.number + 1})
	case m.family+1 < len(s.firsts):
		s.pick(member{m.family + 1, 1})
	}
}

// Actions returns all that can be done to the list.
func (s *Solutions) Actions() []kit.Action {
	turn := func(pages int) func() { return func() { s.turnTo(s.pageStart() + pages*s.perPage()) } }
	return []kit.Action{
		{Label: "First page", Do: func() { s.turnTo(0) }},
		{Label: "Previous page", Shortcut: kit.CtrlShift(fyne.KeyPageUp), Do: turn(-1)},
		{Label: "Next page", Shortcut: kit.CtrlShift(fyne.KeyPageDown), Do: turn(1)},
		{Label: "Last page listed", Do: func() { s.turnTo(len(s.firsts)) }},
		{Label: "Put the next solution on the board", Do: s.pickNext},
	}
}

// Buttons returns the Actions under short names.
func (s *Solutions) Buttons() []kit.Button {
	earlier := s.pageStart() > 0
	later := s.pageStart()+s.perPage() < len(s.firsts)
	actions := s.Actions()
	return []kit.Button{
		link("First", kit.When(earlier, actions[0].Do)),
		link("Previous", kit.When(earlier, actions[1].Do)),
		link("Next page", kit.When(later, actions[2].Do)),
		link("Last", kit.When(later, actions[3].Do)),
		link("On the board", kit.When(len(s.firsts) > 0, actions[4].Do)),
	}
}
