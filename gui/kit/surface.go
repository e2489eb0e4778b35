package kit

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"backtrack/engine/picture"
)

// A Surface is a widget that shows a scene. The scene is built on the UI thread
// and painted off it, no more often than the screen shows it. Its text never
// enters Fyne's texture cache, so it may change at every frame.
type Surface struct {
	widget.BaseWidget
	// Min is the smallest size that the surface takes.
	Min fyne.Size

	ui     *UI
	self   fyne.Widget
	draw   func(*picture.Scene)
	raster *canvas.Raster

	scene       *picture.Scene // what front holds
	front, back *image.RGBA
	stale       bool // a Refresh came after the scene was built
	unseen      bool // front has not reached the screen yet
}

// NewSurface returns a surface that calls draw for its scene. Refresh has it call
// draw again soon; it costs little if the scene is the same, or out of sight.
func NewSurface(ui *UI, minSize fyne.Size, draw func(*picture.Scene)) *Surface {
	s := &Surface{}
	s.Init(ui, s, minSize, draw)
	return s
}

// Init prepares a surface that is embedded in the widget self.
func (s *Surface) Init(ui *UI, self fyne.Widget, minSize fyne.Size, draw func(*picture.Scene)) {
	s.ui = ui
	s.self = self
	s.Min = minSize
	s.draw = draw
	s.raster = canvas.NewRaster(s.pixels)
	s.raster.ScaleMode = canvas.ImageScalePixels
	s.ExtendBaseWidget(self)
}

// Bounds returns the rectangle that the surface's scenes have.
func (s *Surface) Bounds() picture.Rect { return picture.Rect{W: s.Size().Width, H: s.Size().Height} }

// Scene builds the scene as it would be drawn now. It has the surface's own size
// and the canvas's own scale, so a point of it is where the mouse says that it is.
func (s *Surface) Scene() *picture.Scene {
	bounds := s.Bounds()
	scene := picture.NewScene(max(bounds.W, 0), max(bounds.H, 0), s.ui.pixelsPerUnit(), s.ui.Palette())
	s.draw(scene)
	return scene
}

// Discard forgets what has been painted, and any painting that is under way, so that
// the next frame on the screen is of the scene as it is then.
func (s *Surface) Discard() {
	s.scene = nil
	s.front = nil
	s.stale = false
	s.raster.Refresh()
}

// pixels is what Fyne calls when it needs the image. Only a new size, or the
// first frame after Discard, is painted on the spot.
func (s *Surface) pixels(width, height int) image.Image {
	s.unseen = false
	if size := image.Pt(width, height); s.front == nil || s.front.Rect.Size() != size {
		s.scene, s.stale = s.Scene(), false
		s.front = s.ui.paints.direct.Paint(s.scene, nil)
	}
	if s.stale {
		s.ui.schedule(s)
	}
	return s.front
}

// CreateRenderer implements fyne.Widget.
func (s *Surface) CreateRenderer() fyne.WidgetRenderer {
	return surfaceRenderer{widget.NewSimpleRenderer(s.raster), s}
}

// MinSize implements fyne.Widget.
func (s *Surface) MinSize() fyne.Size { return s.Min }

type surfaceRenderer struct {
	fyne.WidgetRenderer
	surface *Surface
}

func (r surfaceRenderer) Refresh() {
	if s := r.surface; s.front != nil {
		s.stale = true
		if !s.unseen {
			s.ui.schedule(s)
		}
	}
}
