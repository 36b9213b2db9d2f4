package cli

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"moongate/host/internal/load/config"
)

func TestCheckCountsAndWritesNothing(t *testing.T) {
	dir := t.TempDir()
	var report checkReport
	if err := json.Unmarshal([]byte(succeeds(t, dir, "check", "--json")), &report); err != nil {
		t.Fatal(err)
	}
	if !report.OK || len(report.Problems) != 0 || report.Loaded["item template"] == 0 || report.Loaded["command"] == 0 {
		t.Errorf("%+v", report)
	}
	fails(t, dir, exitFailure, `world\.db: `, "check", "--save")
	if entries, _ := os.ReadDir(dir); len(entries) != 0 {
		t.Errorf("check wrote %v", entries)
	}
	fails(t, filepath.Join(dir, "typo"), exitFailure, "no such folder", "check")
}

func TestCheckReportsEveryProblem(t *testing.T) {
	dir := shardWith(t, map[string]string{
		"moongate.toml":          "[save]\nsnapshots_kept = 0",
		"content/mine/pack.toml": "name = 'mine'\nversion = '1.0.0'",
		"content/mine/a.json":    "{\n\n oops",
		"lua/a.lua":              "\nlocal = 1",
	})
	fails(t, dir, exitFailure, `(?s)moongate\.toml:2: .*content/mine/a\.json:3: .*lua/a\.lua:2: `, "check")
	status, stdout, _ := runToEnd("check", "--json", "--dir", dir)
	var report struct{ Errors int }
	if err := json.Unmarshal([]byte(stdout), &report); err != nil || status != exitFailure || report.Errors < 3 {
		t.Errorf("status %d, %v: %s", status, err, stdout)
	}
}

func TestCheckCoversTheCluster(t *testing.T) {
	t.Setenv(config.TokenVariable, "")
	with := func(keys string) string {
		return shardWith(t, map[string]string{config.FileName: "[cluster]\n" + keys})
	}
	for keys, want := range map[string]string{
		"role = 'login'":                                             "a login node needs cluster.token",
		"role = 'world'\nurl = 'hub'":                                "a world node needs cluster.token",
		"role = 'world'\ntoken = 'x'":                                "a world node needs cluster.url",
		"role = 'login'\ntoken = 'x'\ntls_key = 'a.pem'":             "cluster.tls_certificate is not set",
		"role = 'world'\ntoken = 'x'\nurl = 'hub'\ntls_ca = 'a.pem'": "cluster.tls_ca: ",
		"also = ['nowhere']":                                         "nowhere is not a folder",
	} {
		fails(t, with(keys), exitFailure, want, "check")
	}
	if got := succeeds(t, with("role = 'world'"), "check"); !strings.Contains(got, "warning: a world node needs cluster.url") {
		t.Errorf("a folder that cluster.also could run gives %s", got)
	}
}

func TestCheckRunsTopLevels(t *testing.T) {
	fails(t, shardWith(t, map[string]string{"lua/a.lua": "\nerror('at the top')"}), exitFailure, `lua/a\.lua:2: .*at the top`, "check")
	got := succeeds(t, shardWith(t, map[string]string{"lua/a.lua": "print('noise')\nfunction on_item_nothing_lift() end"}), "check")
	if !strings.Contains(got, "lua/a.lua:2: warning: ") || strings.Contains(got, "noise") || !strings.Contains(got, "0 errors, 2 warnings") {
		t.Error(got)
	}
}
