package autosave

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strconv"
	"strings"

	"backtrack/engine/document"
	"backtrack/gui/lesson/course"
)

// Slots returns the slots of a folder that hold an autosave, the newest first.
func Slots(folder string) (slots []Slot) {
	entries, _ := os.ReadDir(folder) // there is none before the first start
	for _, entry := range entries {
		digits, named := strings.CutPrefix(entry.Name(), slotPrefix)
		if number, err := strconv.Atoi(digits); named && err == nil {
			slot := slotIn(folder, number)
			if info, err := os.Stat(slot.path()); err == nil {
				slot.Written = info.ModTime()
				slots = append(slots, slot)
			}
		}
	}
	slices.SortStableFunc(slots, func(a, b Slot) int { return b.Written.Compare(a.Written) })
	return slots
}

// A Start is what a window begins with.
type Start struct {
	Slot    *Slot // taken; nil if there can be no autosave
	State   State // zero at a first start
	Busy    []int // the slots passed over because other copies have them
	Notices []string
}

// Begin takes the most recently written slot that no other copy has, or a new one.
// Whatever goes wrong becomes a notice, and no autosave is lost by it.
func Begin(folder string) (start Start) {
	if folder == "" {
		start.notice("Nothing will be autosaved, because the system names no folder for this user's settings.")
		return start
	}
	slots := Slots(folder)
	if len(slots) > 0 {
		slots[0].awaitExit()
	}
	settled := slices.ContainsFunc(slots, start.try)
	for number := 1; !settled; number++ {
		exists := slices.ContainsFunc(slots, func(s Slot) bool { return s.Number == number })
		settled = !exists && start.try(slotIn(folder, number))
	}
	if start.Slot != nil && len(slots) > 0 && slots[0].Number != start.Slot.Number {
		if newest, err := slots[0].Read(); err == nil {
			start.State.inherit(newest)
		}
	}
	return start
}

func (s *Start) notice(layout string, values ...any) {
	s.Notices = append(s.Notices, fmt.Sprintf(layout, values...))
}

// try reports whether the slot settles how the window starts.
func (s *Start) try(slot Slot) bool {
	if err := slot.Take(); errors.Is(err, ErrInUse) {
		s.Busy = append(s.Busy, slot.Number)
		return false
	} else if err != nil {
		s.notice("Nothing will be autosaved: %v. Use File › Save to keep your work.", err)
		s.State, _ = slot.Read() // a read-only folder may still hold the last one
		return true
	}
	state, err := slot.Read()
	_, unreadable := errors.AsType[*fs.PathError](err)
	if err == nil {
		s.Slot, s.State = &slot, state
		return true
	}
	if errors.Is(err, fs.ErrNotExist) || !unreadable && !errors.Is(err, document.ErrNewer) {
		if s.clear(&slot, err) {
			s.Slot = &slot
			return true
		}
	}
	s.notice("The last autosave cannot be used (%v). It is left untouched in %s.", err, slot.folder)
	slot.Release()
	return false
}

// clear sets aside what a slot holds when its autosave is missing or damaged, and
// reports whether it could. Lists go first, since only an autosave protects them.
func (s *Start) clear(slot *Slot, fault error) bool {
	lists, err := slot.setListsAside()
	if err == nil && !errors.Is(fault, fs.ErrNotExist) {
		var aside string
		aside, err = slot.setAside(stateFile, ".json")
		if err == nil {
			s.notice("The autosave is damaged (%v), so Backtrack starts afresh. The file was set aside as %s.",
				fault, aside)
		}
	}
	s.Notices = append(s.Notices, lists...)
	return err == nil
}

// Overlapped reports whether a slot's window was open together with the state's.
// One that was killed need not have written anything in that time.
func (s *State) Overlapped(other Slot) bool {
	return slices.Contains(s.Beside, other.Number) || !s.Started.IsZero() && other.Written.After(s.Started)
}

// inherit takes what belongs to the person rather than to one window from a newer
// state.
func (s *State) inherit(newer State) {
	s.Theme = newer.Theme
	s.Recent = newer.Recent
	s.Choices = newer.Choices
	done := slices.Concat(s.Lesson.Done, newer.Lesson.Done)
	inputs := map[string]string{}
	slices.Sort(done)
	maps.Copy(inputs, newer.Lesson.Inputs)
	maps.Copy(inputs, s.Lesson.Inputs)
	s.Lesson = course.Progress{
		Page: newer.Lesson.Page, Done: slices.Compact(done), Inputs: inputs,
		Starter: cmp.Or(s.Lesson.Starter, newer.Lesson.Starter),
	}
}
