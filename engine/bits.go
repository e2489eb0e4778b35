package engine

// A BitRow is one of the masks that the bitmask strategy ANDs together, laid
// out for showing. Bit i is set when the mask allows value i+1.
type BitRow struct {
	Label string
	Bits  []bool
}

// NewBitRow returns a row of count bits, each set where allows says so of its
// index.
func NewBitRow(label string, count int, allows func(i int) bool) BitRow {
	row := BitRow{Label: label, Bits: make([]bool, count)}
	for i := range row.Bits {
		row.Bits[i] = allows(i)
	}
	return row
}
