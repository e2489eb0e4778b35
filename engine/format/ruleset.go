package format

import (
	"regexp"
	"strings"
)

// statedRules names the well-known variant rules that a setter's own words speak of.
func statedRules(text string) (rules []string) {
	if text = strings.Join(strings.Fields(strings.ToLower(text)), " "); text == "" {
		return nil
	}
	for _, rule := range [...]struct{ name, words string }{
		{"anti-knight", `(anti)?knights?`},
		{"anti-king", `(anti)?kings?|diagonally (adjacent|touching)|touch\w* (\w+ ){0,3}diagonally`},
		{"anti-queen", `(anti)?queens?`},
		{"non-consecutive", `non.?consecutive|(not|never|cannot|can.?t) (\w+ ){1,2}consecutive`},
		{"diagonals", `diagonals?|sudoku.?x|x.sudoku`},
		{"thermometers", `thermo(meter)?s?`},
		{"arrows", `arrows?`},
		{"sandwich", `sandwich\w*`},
		{"kropki", `kropki|(white|black) dots?`},
		{"XV", `xv`},
		{"little killer", `little killers?`},
		{"whispers", `whispers?`},
		{"renban", `renbans?`},
		{"palindromes", `palindrom\w+`},
		{"region sums", `region sums?`},
		{"between lines", `between lines?`},
		{"entropy", `entrop\w+`},
		{"quadruples", `quadruples?`},
		{"clones", `clone[sd]?`},
		{"disjoint groups", `disjoint`},
		{"windoku", `windoku|hyper.?sudoku|extra regions?`},
		{"irregular regions", `jigsaw|irregular|chaos construction`},
		{"magic square", `magic squares?`},
		{"skyscrapers", `skyscrapers?`},
		{"X-sums", `x.?sums?`},
		{"odd and even", `(odd|even) (digit|number|cell)s?|(is|are|be) (odd|even)`},
		{"greater than", `inequalit\w+|greater.than (sign|symbol)s?`},
		{"products", `products?|multipl(y|ied|ication)`},
		{"doublers", `doublers?`},
		{"wrong clues", `liars?|wrogn|knapp daneben`},
	} {
		if regexp.MustCompile(`\b(` + rule.words + `)\b`).MatchString(text) {
			rules = append(rules, rule.name)
		}
	}
	if allowsRepeats(text) {
		rules = append(rules, "digits may repeat in cages")
	}
	return rules
}

// allowsRepeats tells "digits may repeat in a cage" from "no digit may repeat in a cage".
func allowsRepeats(text string) bool {
	allows := regexp.MustCompile(`\b((may|can|(are|is) (allowed|permitted) to) (be )?(repeat|duplicat)|` +
		`(repeat|repetition|duplicate)\w* (\w+ ){0,4}(are|is) (allowed|permitted))`)
	denies := regexp.MustCompile(`\b(no|none|not|never)\b`)
	for clause := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune(".,;:(", r) }) {
		if at := allows.FindStringIndex(clause); at != nil && !denies.MatchString(clause[:at[0]]) {
			return true
		}
	}
	return false
}
