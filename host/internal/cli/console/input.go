package console

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"
)

const (
	maxLine = 64 << 10
	// commandTimeout is how long the next line is held back for a command that waits, so that piped lines run in order.
	commandTimeout = 2 * time.Second
)

// Serve hands each line of in to run, and writes the replies to out. It returns when in ends or fails,
// which is no reason for a shard to stop.
func Serve(in io.Reader, out io.Writer, run func(line string, reply func(string), done func())) {
	reply := func(text string) { fmt.Fprintln(out, harmless(text)) }
	lines := bufio.NewScanner(inForeground(in))
	lines.Buffer(nil, maxLine)
	for lines.Scan() {
		line := strings.TrimSpace(strings.TrimPrefix(lines.Text(), "\uFEFF"))
		if line == "" {
			continue
		}
		ended := make(chan struct{})
		run(line, reply, func() { close(ended) })
		select {
		case <-ended:
		case <-time.After(commandTimeout):
		}
	}
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		reply("The console got a line of over 64 KiB, and reads no more. The shard goes on.")
	}
}
