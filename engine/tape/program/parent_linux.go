package program

import "syscall"

// endWithParent has the child killed even if Backtrack itself is.
func endWithParent(attributes *syscall.SysProcAttr) { attributes.Pdeathsig = syscall.SIGKILL }
