package watch

import (
	"time"

	"fyne.io/fyne/v2"

	"backtrack/engine/replay/playback"
	"backtrack/engine/search"
)

const (
	animatedUpTo  playback.Speed = 12
	animationTime                = 280 * time.Millisecond
)

// animate runs the motion of the last step down to 0.
func (r *Run) animate() {
	if kind := r.frame.Last.Kind; !kind.Writes() && kind != search.Erase && kind != search.DeadEnd {
		return
	}
	duration := animationTime
	if r.frame.Playing {
		duration = min(duration, time.Duration(0.8*float64(time.Second)/float64(r.frame.Speed())))
	}
	r.motion = 1
	var animation *fyne.Animation
	animation = fyne.NewAnimation(duration, func(done float32) {
		if r.animation == animation {
			r.motion = 1 - done
			r.refreshBoards()
		}
	})
	r.animation, animation.Curve = animation, fyne.AnimationEaseOut
	animation.Start()
}

func (r *Run) stopAnimation() {
	if r.animation != nil {
		r.animation.Stop()
	}
	r.animation, r.motion = nil, 0
}
