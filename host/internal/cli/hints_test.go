package cli

import "testing"

func TestInitPrintsACommandToPaste(t *testing.T) {
	for dir, want := range map[string]string{
		".":        "Wrote a shard to this folder. Run it with:\n  moongate\n",
		"myshard":  "Wrote a shard to myshard. Run it with:\n  moongate --dir myshard\n",
		`my\shard`: "Wrote a shard to my\\shard. Run it with:\n  moongate --dir \"my\\shard\"\n",
	} {
		t.Chdir(t.TempDir())
		if status, out, errs := runToEnd("init", dir); status != exitOK || out != want {
			t.Errorf("init %s: status %d, %q, %s", dir, status, out, errs)
		}
	}
}
