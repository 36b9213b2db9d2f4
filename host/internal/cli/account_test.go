package cli

import (
	"strings"
	"testing"
)

func TestTheCommandLineKeepsTheLastAdmin(t *testing.T) {
	dir := t.TempDir()
	for _, step := range []struct {
		line    string
		refused bool
	}{
		{"add ann --role admin --password x", false}, {"ban ann", true}, {"role ann gm", true}, {"role ann admin", false},
		{"add bob --role admin --password x", false}, {"ban ann --for 1h", false}, {"role bob player", true}, {"role ann player", false},
	} {
		status, _, errs := runToEnd(append([]string{"--dir", dir, "account"}, strings.Fields(step.line)...)...)
		if (status != exitOK) != step.refused || strings.Contains(errs, "last admin") != step.refused {
			t.Errorf("%s: status %d: %s", step.line, status, errs)
		}
	}
}
