package lesson_test

import (
	"fmt"
	"image"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"backtrack/assets"
	"backtrack/gui/lesson"
	"backtrack/gui/lesson/course"
)

func TestTheBoardIsLargestAndNothingOverlapsOnAnyPage(t *testing.T) {
	const menuAndHeader, frameAndTaskbar = 80, 60
	c, err := course.Load(assets.Lesson(), nil)
	require.NoError(t, err)
	rig, page := alone(t, course.Progress{})
	rig.See(c.Pages[0].Title)
	// 1024×768, and 1920×1080 at 100, 125, 150 and 200%.
	for _, screen := range []image.Point{{1024, 768}, {1920, 1080}, {1536, 864}, {1280, 720}, {960, 540}} {
		for _, presenting := range []bool{false, true} {
			size := fyne.NewSize(float32(screen.X), float32(screen.Y-menuAndHeader))
			if !presenting {
				size.Height -= frameAndTaskbar
			}
			rig.Window.SetFullScreen(presenting)
			rig.Window.SetPadded(false)
			rig.Window.Resize(size)
			for i, each := range c.Pages {
				page.Turn(i)
				where := fmt.Sprintf("%s on %v, presenting %v", each.ID, screen, presenting)
				require.Equal(t, size, page.Content().MinSize().Max(size), where)
				checkLayout(t, page, where)
			}
		}
	}
}

func bounds(o fyne.CanvasObject) image.Rectangle {
	corner := image.Pt(int(o.Position().X), int(o.Position().Y))
	return image.Rect(0, 0, int(o.Size().Width), int(o.Size().Height)).Add(corner)
}

func checkLayout(t *testing.T, page *lesson.Page, where string) {
	const smallestBoard, lowestPanel = 300, 110
	room, parts := page.Parts()
	whole := image.Rect(0, 0, int(room.Width), int(room.Height))
	side := 0
	if board := parts["board"]; board != nil {
		side = min(bounds(board).Dx(), bounds(board).Dy())
		assert.GreaterOrEqual(t, side, smallestBoard, where)
	}
	if panel := parts["panel"]; panel != nil {
		assert.GreaterOrEqual(t, bounds(panel).Dy(), lowestPanel, where)
	}
	for name, part := range parts {
		box := bounds(part)
		assert.True(t, !box.Empty() && box.In(whole), "%s: %s", where, name)
		if side > 0 && name != "board" {
			assert.Less(t, box.Dx()*box.Dy(), side*side, "%s: %s", where, name)
		}
		for otherName, other := range parts {
			assert.False(t, other != part && box.Overlaps(bounds(other)), "%s: %s and %s", where, name, otherName)
		}
	}
}
