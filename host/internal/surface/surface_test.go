package surface

import (
	"flag"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

var record = flag.Bool("record", false, "add what is new to the listings; no line is ever dropped")

const (
	root          = "../../.."
	recordCommand = "go test ./host/internal/surface -record"
)

// listing is a set of facts. Each stands alone, so that a compatible change only adds lines.
type listing map[string]bool

func (l listing) add(format string, args ...any) {
	l[strings.Join(strings.Fields(fmt.Sprintf(format, args...)), " ")] = true
}

func (l listing) without(other listing) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(l)), func(line string) bool { return other[line] })
}

func TestSurface(t *testing.T) {
	for name, list := range map[string]func(*testing.T, listing){
		"cli": listCLI, "commands": listCommands, "config": listConfig, "go": listGo, "http": listHTTP,
		"lua": listLua, "lua-libraries": listLibraries, "metrics": listMetrics, "packs": listPacks, "syncnet": listSyncnet,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			now := listing{}
			list(t, now)
			if len(now) == 0 {
				t.Fatal("nothing was found to list")
			}
			for _, problem := range compare(t, filepath.Join("testdata", name+".txt"), now, *record) {
				t.Error(problem)
			}
		})
	}
}

// compare returns what is wrong between a file and the product. Recording adds to the file, unless a line is gone.
func compare(t *testing.T, file string, now listing, record bool) (problems []string) {
	released := listing{}
	for line := range strings.Lines(read(t, file)) {
		released.add("%s", line)
	}
	delete(released, "")
	gone, added := released.without(now), now.without(released)
	if len(gone) > 0 {
		problems = append(problems, fmt.Sprintf("%s promises what is now removed or changed:\n- %s\n"+
			"Keep it working, and add the new form beside it. If no program can notice, edit the line by hand and say why in the commit.",
			file, strings.Join(gone, "\n- ")))
	}
	switch {
	case len(added) == 0:
	case record && len(gone) == 0:
		must(t, os.WriteFile(file, []byte(strings.Join(now.without(nil), "\n")+"\n"), 0o666))
	default:
		problems = append(problems, fmt.Sprintf("%s does not list:\n+ %s\nIf that is to be public for good, run: %s",
			file, strings.Join(added, "\n+ "), recordCommand))
	}
	return problems
}

func TestRecordingOnlyAdds(t *testing.T) {
	for _, c := range []struct {
		now      string
		record   bool
		problems []string
		after    string
	}{
		{"a b", false, nil, "a b"},
		{"a b c", false, []string{"+ c"}, "a b"},
		{"a b c", true, nil, "a b c"},
		{"a", false, []string{"- b"}, "a b"},
		{"a", true, []string{"- b"}, "a b"},
		{"a c", true, []string{"- b", "+ c"}, "a b"},
	} {
		file, now := filepath.Join(t.TempDir(), "listing.txt"), listing{}
		must(t, os.WriteFile(file, []byte("a\r\nb\r\n"), 0o666))
		for _, line := range strings.Fields(c.now) {
			now[line] = true
		}
		problems := compare(t, file, now, c.record)
		after := strings.Join(strings.Fields(read(t, file)), " ")
		if !slices.EqualFunc(problems, c.problems, strings.Contains) || after != c.after {
			t.Errorf("%+v: got %q, and the file holds %q", c, problems, after)
		}
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func read(t *testing.T, file string) string {
	t.Helper()
	text, err := os.ReadFile(file)
	must(t, err)
	return strings.ReplaceAll(string(text), "\r\n", "\n")
}
