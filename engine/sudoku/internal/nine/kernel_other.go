//go:build !amd64

package nine

func width() int { return wordLanes }

func (s *Solver) sweep() outcome       { return s.board.sweepWords() }
func (s *Solver) spread(lanes laneSet) { s.spreadEach(lanes) }
func (s *Solver) gather(lanes laneSet) { s.gatherEach(lanes) }
