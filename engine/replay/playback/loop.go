package playback

import (
	"context"
	"time"
)

// loop is the player's goroutine. Each turn it obeys the orders that have come,
// or else works or sleeps until the next frame is due.
func (p *Player) loop(d *driver, publish func(Frame)) {
	obeyed := 0
	for {
		ctx, interrupt := context.WithCancel(context.Background())
		p.mu.Lock()
		orders, closed := p.orders, p.closed
		p.orders, p.interrupt = nil, interrupt
		p.mu.Unlock()

		for _, order := range orders {
			order.run(order.ctx, d)
			obeyed++
		}
		changed := len(orders) > 0 || !closed && p.work(ctx, d)
		interrupt()
		if closed {
			return
		}
		if changed {
			publish(d.frame(obeyed))
		}
	}
}

// work does one slice of playing or exploring, or sleeps if there is none to
// do. It reports whether there is anything new to show.
func (p *Player) work(ctx context.Context, d *driver) bool {
	wait, playing := d.untilDue()
	switch {
	case playing && wait <= 0:
		d.advance(ctx)
		return true
	case d.budget > 0 && playing:
		d.lookAhead(ctx, min(wait, busyFrame))
		return d.budget <= 0 || wait > busyFrame
	case d.budget > 0:
		d.lookAhead(ctx, busyFrame)
		return true
	case playing:
		select {
		case <-p.wake:
		case <-time.After(wait):
		}
	default:
		<-p.wake
	}
	return false
}

// publish leaves the frame for the UI thread, replacing one it has not read.
func (p *Player) publish(frame Frame, post func(func()), show func(Frame)) {
	p.mu.Lock()
	pending := p.unread != nil
	p.unread = &frame
	p.mu.Unlock()
	if pending {
		return
	}
	post(func() {
		p.mu.Lock()
		latest, closed := p.unread, p.closed
		p.unread = nil
		p.mu.Unlock()
		if !closed {
			show(*latest)
		}
	})
}
