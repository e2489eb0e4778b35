package inspect

import (
	"testing"

	"github.com/stretchr/testify/require"

	"backtrack/engine/replay/tree"
	"backtrack/gui/guitest"
)

func TestTheWheelZoomsTheTreeAboutThePointer(t *testing.T) {
	f := open(t, 200, TreeTab)
	f.goTo(9000)
	guesses := f.nodes(tree.Guess)
	root, tip := guesses[0], f.Tree.shown.tip()
	depth := func() float32 { return f.where(tip).Y - f.where(root).Y }
	pointer, before := f.where(tip), depth()
	turn := func(up float32) {
		guitest.Wheel(f.Tree, pointer.X/f.Tree.Size().Width, pointer.Y/f.Tree.Size().Height, up)
	}
	turn(40)
	require.Greater(t, depth(), before*1.1)
	require.InDelta(t, pointer.Y, f.where(tip).Y, 1)
	turn(-40)
	require.InDelta(t, before, depth(), 1)
}
