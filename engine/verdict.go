package engine

// A Verdict says how many solutions a puzzle has.
type Verdict uint8

// The verdicts. Givens that clash make a verdict None.
const (
	None Verdict = iota
	Unique
	Multiple
)

// String returns "none", "unique" or "multiple".
func (v Verdict) String() string {
	return [...]string{"none", "unique", "multiple"}[v]
}
