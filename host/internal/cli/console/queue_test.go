package console

import (
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/synctest"
)

func TestAQueueOutlastsItsReaderAndCountsWhatItDrops(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const lines = 2 * maxQueued / 1000
		r, w := io.Pipe()
		q := NewQueue(w)
		for i := range lines {
			fmt.Fprintf(q, "%0999d\n", i)
		}
		q.Flush() // gives up
		go func() {
			q.Flush()
			fmt.Fprintln(q, "after")
			q.Flush()
			w.Close()
		}()
		text, _ := io.ReadAll(r)
		got := strings.Split(strings.TrimSpace(string(text)), "\n")
		kept := len(got) - 2
		if got[kept-1] != fmt.Sprintf("%0999d", kept-1) || !strings.Contains(got[kept], fmt.Sprint(" ", lines-kept, " lines were dropped")) || got[kept+1] != "after" {
			t.Errorf("%d lines were kept, and then came %q", kept, got[kept:])
		}
	})
}
