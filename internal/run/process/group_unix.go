//go:build unix

package process

import (
	"os/exec"
	"syscall"
)

// A group is a process and its descendants.
type group int

func start(cmd *exec.Cmd) (group, error) {
	// A session, not just a group: with no terminal, a prompt fails rather than waits.
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	dieWithParent(cmd.SysProcAttr)
	if err := cmd.Start(); err != nil {
		return 0, err
	}
	return group(cmd.Process.Pid), nil
}

func (g group) kill() { syscall.Kill(-int(g), syscall.SIGKILL) }

// KillGroup ends a process group that a program started apart from its own. An id of 0 means none.
func KillGroup(id int) {
	if id > 1 && id != syscall.Getpgrp() {
		group(id).kill()
	}
}
