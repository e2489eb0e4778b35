//go:build ruleguard

// Package style holds the rules that gocritic's ruleguard check applies.
package style

import "github.com/quasilyte/go-ruleguard/dsl"

func statementInHeader(m dsl.Matcher) {
	m.Match(
		`if $init; $_ { $*_ }`,
		`if $init; $_ { $*_ } else { $*_ }`,
		`if $init; $_ { $*_ } else if $*_ { $*_ }`,
		`if $init; $_ { $*_ } else if $*_ { $*_ } else { $*_ }`,
		`switch $init; { $*_ }`, `switch $init; $_ { $*_ }`,
	).
		Where(!m["init"].Text.Matches(`^[\w, ]+ :=`)).
		At(m["init"]).
		Report(`a header may only declare what it tests: give this statement a line of its own`)
}

func untestedDeclaration(m dsl.Matcher) {
	m.Match(
		`if $a := $_; $test { $*_ }`,
		`if $a := $_; $test { $*_ } else { $*_ }`,
		`if $a := $_; $test { $*_ } else if $*_ { $*_ }`,
		`if $a := $_; $test { $*_ } else if $*_ { $*_ } else { $*_ }`,
	).
		Where(!m["test"].Contains(`$a`)).
		Report(`the condition does not test $a: declare it on a line of its own`)
	m.Match(
		`if $a, $b := $*_; $test { $*_ }`,
		`if $a, $b := $*_; $test { $*_ } else { $*_ }`,
		`if $a, $b := $*_; $test { $*_ } else if $*_ { $*_ }`,
		`if $a, $b := $*_; $test { $*_ } else if $*_ { $*_ } else { $*_ }`,
	).
		Where(!m["test"].Contains(`$a`) && !m["test"].Contains(`$b`)).
		Report(`the condition tests neither $a nor $b: declare them on a line of their own`)
}

func denseAssignment(m dsl.Matcher) {
	m.Match(`$_, $_, $*_ = $_, $_, $_, $*_`, `$_, $_, $*_ := $_, $_, $_, $*_`).
		Report(`three or more assignments in one: give each a line of its own`)
	m.Match(`$_, $_ = $_, $_`, `$_, $_ := $_, $_`).
		Where(m["$$"].Text.Matches(`(?s)^.{81}`)).
		Report(`two long assignments in one: give each a line of its own`)
}
