// Package words writes for people, the same way everywhere: numbers, times, and
// the sentence for each step of a search.
package words

import (
	"strconv"
	"strings"
	"time"

	"github.com/dustin/go-humanize"
)

// Count returns a number in full, as in "69,175,316".
func Count[N ~int | ~int64](n N) string { return humanize.Comma(int64(n)) }

// Short returns a number in three figures at most, as in "69.2M".
func Short[N ~int | ~int64 | ~float64](n N) string {
	v, unit := float64(n), 0
	units := [...]string{"", "k", "M", "B", "T"}
	for ; v >= 999.5 && unit < len(units)-1; unit++ {
		v /= 1000
	}
	return threeFigures(v) + units[unit]
}

func threeFigures(v float64) string {
	decimals := 0
	switch {
	case v < 9.995:
		decimals = 2
	case v < 99.95:
		decimals = 1
	}
	text := strconv.FormatFloat(v, 'f', decimals, 64)
	if decimals > 0 {
		text = strings.TrimSuffix(strings.TrimRight(text, "0"), ".")
	}
	return text
}

// Of returns a number with its noun, as in "1 given" or "1,024 givens".
func Of[N ~int | ~int64](n N, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return Count(n) + " " + noun
}

// Time returns a duration in the unit that suits it, as in "0.42 ms" or "3.5 min".
func Time(d time.Duration) string {
	switch {
	case d < 10*time.Microsecond:
		return "under 0.01 ms"
	case d < time.Second:
		return threeFigures(d.Seconds()*1000) + " ms"
	case d < 100*time.Second:
		return threeFigures(d.Seconds()) + " s"
	case d < 100*time.Minute:
		return threeFigures(d.Minutes()) + " min"
	case d < 48*time.Hour:
		return threeFigures(d.Hours()) + " hours"
	default:
		return threeFigures(d.Hours()/24) + " days"
	}
}

// Roughly returns an estimate in whole units, as in "40 seconds" or "3 hours".
func Roughly(d time.Duration) string {
	unit, name := time.Second, "second"
	for _, larger := range []struct {
		unit time.Duration
		name string
	}{{time.Minute, "minute"}, {time.Hour, "hour"}, {24 * time.Hour, "day"}} {
		if d >= larger.unit*3/2 {
			unit, name = larger.unit, larger.name
		}
	}
	return Of(max(1, int64(d.Round(unit)/unit)), name)
}
