package cdcl

// A mark is what the analysis of a dead end knows of a variable.
type mark uint8

const (
	unseen    mark = iota
	metOnce        // it made one literal of the clause false
	implied        // it is in the clause, or follows from what is
	necessary      // it does not follow
)

// maxProofDepth bounds the search for a proof that a literal is not needed.
const maxProofDepth = 24

// analysis is the working memory for learning from a dead end.
type analysis struct {
	marks    []mark
	marked   []int32
	learnt   []literal
	reasons  []literal
	inLesson []bool // for each level
}

// learn traces the conflict back to the one literal of this level that alone
// leads to it, stores the clause that forbids it, and jumps back to where that
// clause first applies.
func (s *Solver) learn() {
	s.trace()
	s.merge()
	s.shorten()
	learnt := s.learnt
	glue := int32(0)
	jump := int32(0)
	for i := 1; i < len(learnt); i++ {
		level := s.vars[learnt[i].variable()].level
		if s.inLesson[level] {
			s.inLesson[level] = false
			glue++
		}
		if level > jump {
			jump = level
			learnt[1], learnt[i] = learnt[i], learnt[1]
		}
	}
	for _, v := range s.marked {
		s.marks[v] = unseen
	}
	s.backtrack(max(jump, s.floor))
	s.noteDeadEnd()
	if len(s.learned) >= s.limit {
		s.forget()
	}
	var why reason
	if len(learnt) > 1 {
		why = reason{byClause, s.store(learnt, glue)}
	}
	s.assign(learnt[0], why)
}

// trace leaves in learnt a clause whose first literal alone is of this level.
func (s *Solver) trace() {
	s.learnt, s.marked = append(s.learnt[:0], never), s.marked[:0]
	s.inLesson = refill(s.inLesson, len(s.levels)+1)
	causes := s.conflict
	pending := 0
	position := len(s.trail)
	for {
		for _, l := range causes {
			v := l.variable()
			level := s.vars[v].level
			if level == 0 || s.marks[v] != unseen {
				continue
			}
			s.mark(v, implied)
			s.blame(v)
			if level == s.level() {
				pending++
			} else {
				s.learnt, s.inLesson[level] = append(s.learnt, l), true
			}
		}
		for position--; s.marks[s.trail[position].variable()] == unseen; {
			position--
		}
		pending--
		if pending == 0 {
			s.learnt[0] = s.trail[position].not()
			return
		}
		s.reasons = s.explain(s.trail[position], s.reasons[:0])
		causes = s.reasons
	}
}

func (a *analysis) mark(v int32, m mark) { a.marks[v], a.marked = m, append(a.marked, v) }

// merge replaces the literals of the learnt that one placement made false by
// that placement. It halves the length of a clause.
func (s *Solver) merge() {
	kept := s.learnt[:1]
	for _, l := range s.learnt[1:] {
		if why := s.vars[l.variable()].reason; why.cause == byRival {
			rival := literal(why.index)
			switch s.marks[rival.variable()] {
			case unseen:
				s.mark(rival.variable(), metOnce)
			case metOnce:
				s.marks[rival.variable()], l = implied, rival.not()
			default:
				continue
			}
		}
		kept = append(kept, l)
	}
	s.learnt = kept
}

// shorten drops the literals of the learnt that follow from the others.
func (s *Solver) shorten() {
	kept := s.learnt[:1]
	s.reasons = s.reasons[:0]
	for _, l := range s.learnt[1:] {
		if !s.follows(l, 0) {
			kept = append(kept, l)
		}
	}
	s.learnt = kept
}

// follows reports whether a false literal is so because of the learnt's.
func (s *Solver) follows(l literal, depth int) bool {
	if s.vars[l.variable()].reason.cause == byChoice || depth == maxProofDepth {
		return false
	}
	start, proved := len(s.reasons), true
	s.reasons = s.explain(l.not(), s.reasons)
	for i, end := start, len(s.reasons); i < end && proved; i++ {
		cause := s.reasons[i]
		v := cause.variable()
		level := s.vars[v].level
		if level == 0 || s.marks[v] == implied {
			continue
		}
		proved = s.marks[v] != necessary && s.inLesson[level] && s.follows(cause, depth+1)
		if proved {
			s.mark(v, implied)
		} else {
			s.mark(v, necessary)
		}
	}
	s.reasons = s.reasons[:start]
	return proved
}
