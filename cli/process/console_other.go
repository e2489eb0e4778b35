//go:build !windows

package process

func attachConsole() {}
