package launch

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"github.com/go-gl/glfw/v3.3/glfw"
	"github.com/stretchr/testify/assert"
)

// A failingWindow panics when it is shown.
type failingWindow struct {
	fyne.Window
	failure error
}

func (w failingWindow) Show() { panic(w.failure) }

func TestAMissingPixelFormatIsNoCrash(t *testing.T) {
	assert.Nil(t, open(failingWindow{failure: &glfw.Error{Code: glfw.FormatUnavailable}}))
	assert.Panics(t, func() { open(failingWindow{failure: assert.AnError}) }, "a bug of ours must reach the crash log")
}

func TestNothingIsQueuedWhenFyneStops(t *testing.T) {
	a := test.NewTempApp(t)
	hooks := a.Lifecycle().(interface {
		SetOnStoppedHookExecuted(func())
		OnStopped() func()
	})
	hooks.SetOnStoppedHookExecuted(func() {})
	dropStoppedHook(a)
	assert.Nil(t, hooks.OnStopped())
}

func TestAClosedQueueRunsNothingMore(t *testing.T) {
	test.NewTempApp(t) // whose fyne.Do runs a function at once
	var ran []string
	note := func(name string) func() { return func() { ran = append(ran, name) } }
	var q queue
	q.post(note("first"))
	q.closeWith(note("last"))
	q.post(note("late"))
	q.closeWith(note("later"))
	assert.Equal(t, []string{"first", "last"}, ran)
}
