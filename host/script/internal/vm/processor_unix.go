//go:build unix

package vm

import (
	"syscall"
	"time"
)

// processorTime is how long the process's threads have run in all.
func processorTime() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // it fails only on bad arguments
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
