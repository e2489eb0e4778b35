//go:build unix && !linux

package program

import "syscall"

// endWithParent does nothing, as only Linux offers it. The harness ends when its input does.
func endWithParent(*syscall.SysProcAttr) {}
