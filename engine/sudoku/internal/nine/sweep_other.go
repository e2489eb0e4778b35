//go:build !amd64

package nine

func width() int { return wordLanes }

func (b *board) sweep(int) outcome { return b.sweepWords() }
