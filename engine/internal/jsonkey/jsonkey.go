// Package jsonkey checks the keys of JSON objects.
package jsonkey

import (
	"strings"

	"github.com/tidwall/gjson"
)

// Repeated returns a key that some object has twice. A parser would keep only one.
func Repeated(value gjson.Result) (key string, found bool) {
	seen := map[string]bool{}
	for name, child := range value.ForEach {
		folded := strings.ToLower(name.Str)
		if value.IsObject() && seen[folded] {
			return name.Str, true
		}
		seen[folded] = true
		if child.Type != gjson.JSON {
			continue
		}
		key, found = Repeated(child)
		if found {
			return key, true
		}
	}
	return "", false
}
