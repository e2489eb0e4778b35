package kit

import "backtrack/engine/picture"

// DrawProgress draws a bar filled to a share.
func DrawProgress(s *picture.Scene, r picture.Rect, share float32) {
	s.Round(r, r.H/2, s.Palette.Border)
	r.W = max(r.H, r.W*min(share, 1))
	s.Round(r, r.H/2, s.Palette.Accent)
}
