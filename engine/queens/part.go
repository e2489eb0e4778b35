package queens

import (
	"fmt"
	"strconv"
	"strings"
)

// A Part is share number Index, from 1, of a count cut into Of disjoint shares.
// The zero Part is the whole count.
type Part struct{ Index, Of int }

// UnmarshalText reads "I/K", such as "2/8".
func (p *Part) UnmarshalText(text []byte) error {
	indexText, ofText, _ := strings.Cut(string(text), "/")
	index, indexErr := strconv.Atoi(strings.TrimSpace(indexText))
	of, ofErr := strconv.Atoi(strings.TrimSpace(ofText))
	part := Part{index, of}
	if indexErr != nil || ofErr != nil || !part.valid() {
		return fmt.Errorf("%q is not a part such as 2/8: write I/K, with I from 1 to K", text)
	}
	*p = part
	return nil
}

func (p Part) valid() bool { return 1 <= p.Index && p.Index <= p.Of }
