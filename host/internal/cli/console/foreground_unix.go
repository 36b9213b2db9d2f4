//go:build unix

package console

import (
	"errors"
	"io"
	"os"
	"os/signal"
	"syscall"
	"time"

	"golang.org/x/term"
)

// inForeground makes reads of a terminal wait while the process is a background job. Left alone,
// the first would suspend the whole shard.
func inForeground(in io.Reader) io.Reader {
	if f, ok := in.(*os.File); !ok || !term.IsTerminal(int(f.Fd())) {
		return in
	}
	signal.Ignore(syscall.SIGTTIN)
	return patientReader{in}
}

type patientReader struct{ io.Reader }

func (r patientReader) Read(p []byte) (int, error) {
	for {
		if n, err := r.Reader.Read(p); !errors.Is(err, syscall.EIO) {
			return n, err
		}
		time.Sleep(time.Second)
	}
}
