package board_test

import (
	"fmt"
	"image/color"
	"math/rand/v2"
	"slices"
	"testing"

	"backtrack/engine"
	"backtrack/engine/board"
	"backtrack/engine/enginetest"
	"backtrack/engine/picture"
	"backtrack/engine/queens"
	"backtrack/engine/sudoku"
)

func draw(subject board.Subject, view board.View) *picture.Scene {
	scene := picture.NewScene(400, 400, 1, picture.Light())
	subject.Draw(scene, scene.Bounds, view)
	return scene
}

func Example() {
	p, _ := sudoku.Parse("1.....4.........")
	fmt.Println(draw(board.Sudoku{Puzzle: p}, board.View{Plain: true}).Texts())
	// Output: [1 4]
}

func TestGivensAreBoldAndClashesAreMarkedByShape(t *testing.T) {
	p := enginetest.Sudoku(t, "1..1..4.........")
	scene := draw(board.Sudoku{Puzzle: p}, board.View{Plain: true})
	var inks []color.NRGBA
	flags := 0
	for _, shape := range scene.Shapes {
		if shape.Text != "" && shape.Font.Face == picture.Bold {
			inks = append(inks, shape.Color)
		}
		if len(shape.Contours) == 1 && len(shape.Contours[0]) == 3 {
			flags++
		}
	}
	palette := scene.Palette
	if flags != 2 || !slices.Equal(inks, []color.NRGBA{palette.Bad, palette.Bad, palette.Ink}) {
		t.Errorf("%d corner flags, inks %v", flags, inks)
	}
}

func TestEveryStepLooksDifferentFromTheLast(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 3))
	killer := enginetest.RandomSudoku(rng, 6, 36, true)
	for _, subject := range []board.Subject{board.Sudoku{Puzzle: killer}, board.Queens{Puzzle: queens.Puzzle{N: 5}}} {
		for _, strategy := range engine.Strategies() {
			var painter picture.Painter
			s := enginetest.Search(subject, strategy)
			before := painter.Paint(draw(subject, board.View{}), nil)
			for s.Peek().Steps < 40 && !s.Step().Kind.Ends() {
				after := painter.Paint(draw(subject, board.View{Strategy: strategy, State: s.State()}), nil)
				if slices.Equal(before.Pix, after.Pix) {
					t.Errorf("%T, %v: step %+v changes no pixel", subject, strategy, s.Peek().Last)
				}
				before = after
			}
		}
	}
}

func TestZoomKeepsTheSquareUnderThePointer(t *testing.T) {
	b := board.Queens{Puzzle: queens.Puzzle{N: 1000}}
	bounds := picture.Rect{W: 500, H: 500}
	share := picture.Pt(0.2505, 0.7505)
	for range 10 {
		b.Marks.Camera = b.Marks.Camera.Zoom(2, share, b.N)
		lattice, window := b.Lattice(bounds, false)
		if square, _ := lattice.SquareAt(window.At(share.X, share.Y)); square != (engine.Square{Row: 750, Col: 250}) {
			t.Fatalf("%+v has %v under the pointer", b.Marks.Camera, square)
		}
	}
}
