package cli

import (
	"encoding/json"
	"path/filepath"
	"strings"
	"testing"
)

func TestImportWritesAPackThatPassesCheck(t *testing.T) {
	dir := shardWith(t, map[string]string{"old/Felucca/town.cfg": "Static 0x0B2D\n10 10 0\n11 10 0\n"})
	run := func(args ...string) (int, string) {
		var out, errs strings.Builder
		status := testProgram(&out, &errs).execute(t.Context(), append(args, "--dir", dir))
		return status, out.String()
	}
	source := filepath.Join(dir, "old")
	if status, _ := run("import", source); status != exitUsage {
		t.Errorf("with no pack named, status %d", status)
	}
	var report struct{ Read map[string]int }
	if status, out := run("import", source, "--pack", "old", "--json"); status != exitOK || json.Unmarshal([]byte(out), &report) != nil || report.Read["decorations"] != 2 {
		t.Fatalf("status %d: %s", status, out)
	}
	if status, out := run("import", source, "--pack", "old"); status != exitOK || !strings.Contains(out, "is up to date") {
		t.Errorf("status %d: %s", status, out)
	}
	if status, out := run("check"); status != exitOK {
		t.Errorf("status %d: %s", status, out)
	}
}

func TestImportGivesAdviceThatWorks(t *testing.T) {
	dir := shardWith(t, map[string]string{"Felucca/town.cfg": "Static 0x0B2D\n10 10 0\n"})
	t.Chdir(dir)
	_, _, hint := runToEnd("import", "Felucca")
	_, advice, _ := strings.Cut(hint, "as in: moongate ")
	advice, _, _ = strings.Cut(advice, "\n")
	if advice == "" {
		t.Fatalf("no command in %q", hint)
	}
	for more, warned := range map[string]bool{"": true, " --set uo.directory=.": false} {
		var out, errs strings.Builder
		status := testProgram(&out, &errs).execute(t.Context(), strings.Fields(advice+more))
		if status != exitOK || strings.Contains(out.String(), "Set uo.directory") != warned {
			t.Errorf("%s%s: status %d: %s%s", advice, more, status, &out, &errs)
		}
	}
}
