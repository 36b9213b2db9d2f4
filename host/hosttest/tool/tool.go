// Package tool finds the outside programs that some tests need.
package tool

import (
	"os"
	"os/exec"
	"testing"
)

// Find returns the path of the first of the named programs that is installed. With none it skips the test,
// unless the variable CI is set: there a skip would pass for a success, so it fails.
func Find(t testing.TB, names ...string) string {
	t.Helper()
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	stop := t.Skipf
	if os.Getenv("CI") != "" {
		stop = t.Fatalf
	}
	stop("this test needs %s on PATH", names[0])
	return ""
}
