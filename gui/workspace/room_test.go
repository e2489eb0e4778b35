package workspace

import (
	"testing"

	"github.com/stretchr/testify/require"

	"backtrack/engine/picture"
)

func TestTheBoardAndTheSideShareEveryPageWithoutOverlap(t *testing.T) {
	for width := float32(leastBoard + leastSide + 3*margin); width <= 3840; width += 37 {
		for height := float32(leastBoard + 2*margin); height <= 2160; height += 41 {
			for _, pad := range []float32{0, 34, 74} {
				r := divide(picture.Rect{W: width, H: height}, pad)
				apart := r.board.Right() < r.side.X && r.pad.Right() < r.side.X && r.board.Bottom() <= r.pad.Y
				inside := r.board.X >= 0 && r.board.Y >= 0 && r.side.Right() <= width && r.pad.Bottom() <= height+2
				require.True(t, apart && inside, "%v×%v: %+v", width, height, r)
				require.GreaterOrEqual(t, r.side.W, float32(leastSide))
			}
		}
	}
}
