//go:build !cgo

package main

import (
	"context"
	"errors"
)

func openWindow(context.Context, details, string) error {
	return errors.New("this build has no window, because it was made without cgo; the commands work: see backtrack --help")
}
