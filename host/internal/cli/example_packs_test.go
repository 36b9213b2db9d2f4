package cli

import (
	"encoding/json"
	"strings"
	"testing"
)

// Each example is off, and must load without a warning and pass its own tests: alone, and beside all the others.
func TestTheShippedPacksThatAreOff(t *testing.T) {
	if testing.Short() {
		t.Skip("these Lua tests share no memory between goroutines, and take minutes under the race detector")
	}
	t.Parallel()
	var packs []struct{ Name, Off string }
	if err := json.Unmarshal([]byte(expectRun(t, []string{"pack", "list", "--json", "--dir", "../../.."}, exitOK)), &packs); err != nil {
		t.Fatal(err)
	}
	var together []string
	for _, p := range packs {
		if strings.HasPrefix(p.Name, "example_") && p.Off == "" {
			t.Errorf("%s is on by default", p.Name)
		}
		if !strings.Contains(p.Off, "enabled = false") {
			continue
		}
		together = append(together, "--pack", p.Name)
		t.Run(p.Name, func(t *testing.T) { expectCleanTests(t, "--pack", p.Name, "content/"+p.Name+"/") })
	}
	if len(together) == 0 {
		t.Fatal("no pack is off")
	}
	t.Run("together", func(t *testing.T) { expectCleanTests(t, append(together, "content/example_")...) })
}

func expectCleanTests(t *testing.T, args ...string) {
	t.Helper()
	t.Parallel()
	var report struct{ Problems []json.RawMessage }
	out := expectRun(t, append([]string{"test", "--json", "--dir", "../../.."}, args...), exitOK)
	if err := json.Unmarshal([]byte(out), &report); err != nil || len(report.Problems) > 0 {
		t.Errorf("%v:\n%s", err, out)
	}
}
