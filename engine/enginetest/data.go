// Package enginetest is for tests: it checks answers with code that no solver
// uses, compares images, and reads puzzle sets. Small sets are in its testdata;
// large public ones are added from ../shared/data when that is beside the checkout.
package enginetest

import (
	"encoding/csv"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

// The folders of sets, from this package's.
const (
	ownSets    = "testdata"
	publicSets = "../../../shared/data"
)

// read returns the content of a set in a folder, or "" if it is not there.
func read(tb testing.TB, folder, name string) string {
	tb.Helper()
	_, source, _, _ := runtime.Caller(0)
	data, err := os.ReadFile(filepath.Join(filepath.Dir(source), folder, name))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		tb.Fatal(err)
	}
	return string(data)
}

// Text returns our own set of a name, followed by the public one. If there is
// neither, it skips the test.
func Text(tb testing.TB, name string) string {
	tb.Helper()
	own := read(tb, ownSets, name)
	public := read(tb, publicSets, name)
	if own == "" && public == "" {
		tb.Skipf("the public set %s is not beside the checkout", name)
	}
	if own != "" && filepath.Ext(name) == ".tsv" {
		_, public, _ = strings.Cut(public, "\n") // one row of headings is enough
	}
	return own + public
}

// Excerpt returns a range of the lines of a public set, or none if it is not there.
func Excerpt(tb testing.TB, name string, from, to int) []string {
	tb.Helper()
	text := read(tb, publicSets, name)
	if text == "" {
		return nil
	}
	return strings.Split(text, "\n")[from:to]
}

// Lines returns the lines of [Text].
func Lines(tb testing.TB, name string) []string {
	tb.Helper()
	return strings.Split(strings.TrimSpace(Text(tb, name)), "\n")
}

// A Record is one row of a table, by column heading.
type Record map[string]string

// Table returns the rows of [Text], which is tab-separated.
func Table(tb testing.TB, name string) []Record {
	tb.Helper()
	reader := csv.NewReader(strings.NewReader(Text(tb, name)))
	reader.Comma, reader.LazyQuotes = '\t', true
	rows, err := reader.ReadAll()
	if err != nil {
		tb.Fatal(err)
	}
	records := make([]Record, len(rows)-1)
	for i, row := range rows[1:] {
		records[i] = Record{}
		for column, heading := range rows[0] {
			records[i][heading] = row[column]
		}
	}
	return records
}
