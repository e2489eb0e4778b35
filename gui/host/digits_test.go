package host_test

import (
	"strings"
	"testing"

	"backtrack/gui/host"
)

func TestDigitsOfEveryScriptAreASCII(t *testing.T) {
	for _, digits := range []string{
		"0123456789", "۰۱۲۳۴۵۶۷۸۹", "٠١٢٣٤٥٦٧٨٩", "०१२३४५६७८९",
		"০১২৩৪৫৬৭৮৯", "０１２３４５６７８９", "𝟘𝟙𝟚𝟛𝟜𝟝𝟞𝟟𝟠𝟡",
	} {
		if got := strings.Map(host.ASCIIDigit, digits+"a²ф"); got != "0123456789a²ф" {
			t.Errorf("%s became %s", digits, got)
		}
	}
}
