package cdcl

import (
	"cmp"
	"slices"
)

// The store of learned clauses is halved whenever it reaches a limit, which
// rises to a ceiling so that memory stays flat. Each solution lowers it: where
// solutions lie thick, clauses cost more than they save.
const (
	leastClauseLimit = 50
	firstClauseLimit = 2000
	clauseLimitStep  = 300
	lastClauseLimit  = 20000
)

// clauses holds what the dead ends taught. Each clause watches its first two
// literals, and needs a look only when one of them turns false.
type clauses struct {
	arena   []literal // each clause's length, then its literals
	learned []learnedClause
	limit   int
	// Most literals are never watched, so they share the empty list 0.
	listOf  []int32
	watches [][]watch
}

type learnedClause struct {
	at   int32 // in arena
	glue int32 // how many levels it spanned: the fewer, the more useful
}

type watch struct {
	clause  int32
	blocker literal // while this is true the clause needs no look
}

func (s *Solver) resetClauses() {
	s.arena = s.arena[:0]
	s.learned = s.learned[:0]
	s.limit = firstClauseLimit
	s.listOf, s.watches = refill(s.listOf, 2*s.variables), emptyLists(s.watches, 1)
	s.marks = refill(s.marks, s.variables)
}

func (c *clauses) clause(at int32) []literal { return c.arena[at+1 : at+1+int32(c.arena[at])] }

// store keeps a clause of two literals or more, and returns where.
func (c *clauses) store(clause []literal, glue int32) int32 {
	at := int32(len(c.arena))
	c.arena = append(append(c.arena, literal(len(clause))), clause...)
	c.learned = append(c.learned, learnedClause{at, glue})
	clause = c.clause(at)
	c.watch(clause[0], watch{at, clause[1]})
	c.watch(clause[1], watch{at, clause[0]})
	return at
}

func (c *clauses) watch(l literal, w watch) {
	if c.listOf[l] == 0 {
		list := len(c.watches)
		c.watches = slices.Grow(c.watches, 1)[:list+1]
		c.listOf[l], c.watches[list] = int32(list), c.watches[list][:0]
	}
	list := &c.watches[c.listOf[l]]
	*list = append(*list, w)
}

// visitClauses finds another watch for each clause that watched a literal now
// false, or else makes the clause's last literal true.
func (s *Solver) visitClauses(failed literal) bool {
	list := s.listOf[failed]
	watches := s.watches[list]
	kept := 0
	isTrue := s.isTrue
next:
	for i, w := range watches {
		if !isTrue[w.blocker] {
			clause := s.clause(w.clause)
			w.blocker = clause[0] ^ clause[1] ^ failed
			if !isTrue[w.blocker] {
				clause[0], clause[1] = w.blocker, failed
				for k := 2; k < len(clause); k++ {
					if l := clause[k]; !isTrue[l.not()] {
						clause[1], clause[k] = l, failed
						s.watch(l, w)
						continue next
					}
				}
				if isTrue[w.blocker.not()] {
					s.conflict = append(s.conflict[:0], clause...)
					s.watches[list] = append(watches[:kept], watches[i:]...)
					return false
				}
				s.assign(w.blocker, reason{byClause, w.clause})
			}
		}
		watches[kept] = w
		kept++
	}
	s.watches[list] = watches[:kept]
	return true
}

// forget drops the less useful half of the clauses, but for those that are the
// reason of a literal.
func (s *Solver) forget() {
	ranked := slices.Clone(s.learned)
	byUse := func(a, b learnedClause) int { return cmp.Or(cmp.Compare(a.glue, b.glue), cmp.Compare(b.at, a.at)) }
	slices.SortFunc(ranked, byUse)
	median := ranked[len(ranked)/2]
	old := s.clauses
	all := s.learned
	s.arena = s.arena[:0]
	s.learned = s.learned[:0]
	s.watches = emptyLists(s.watches, len(s.watches))
	for _, c := range all {
		clause := old.clause(c.at)
		why := &s.vars[clause[0].variable()].reason
		if s.isTrue[clause[0]] && *why == (reason{byClause, c.at}) {
			why.index = s.store(clause, c.glue)
		} else if byUse(c, median) < 0 {
			s.store(clause, c.glue)
		}
	}
	s.limit = max(min(s.limit+clauseLimitStep, lastClauseLimit), len(s.learned)+clauseLimitStep)
}
