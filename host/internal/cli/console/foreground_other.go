//go:build !unix

package console

import "io"

// inForeground has nothing to do where there is no job control.
func inForeground(in io.Reader) io.Reader { return in }
