// Package enginetest is for tests: it checks answers with code that no solver
// uses, and reads the public puzzle sets when they are beside the checkout.
package enginetest

import (
	"encoding/csv"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

// Path returns the path of a file under ../shared/data, and skips the test
// when it is not there.
func Path(tb testing.TB, name string) string {
	tb.Helper()
	_, source, _, _ := runtime.Caller(0)
	path := filepath.Join(filepath.Dir(source), "..", "..", "..", "shared", "data", name)
	if _, err := os.Stat(path); err != nil {
		tb.Skipf("the public puzzle sets are not beside the checkout: %v", err)
	}
	return path
}

// Text returns the content of a file under ../shared/data.
func Text(tb testing.TB, name string) string {
	tb.Helper()
	data, err := os.ReadFile(Path(tb, name))
	if err != nil {
		tb.Fatal(err)
	}
	return string(data)
}

// Lines returns the lines of a file under ../shared/data.
func Lines(tb testing.TB, name string) []string {
	tb.Helper()
	return strings.Split(strings.TrimSpace(Text(tb, name)), "\n")
}

// A Record is one row of a table, by column heading.
type Record map[string]string

// Table returns the rows of a tab-separated file under ../shared/data.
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
