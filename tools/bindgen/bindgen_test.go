package main

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func TestWrongDirectivesFailWithFileAndLine(t *testing.T) {
	t.Parallel()
	const dir = "testdata/wrong"
	err := run(dir, options{})
	if err == nil {
		t.Fatal("no error")
	}
	if _, err := os.Stat(filepath.Join(dir, outputName)); err == nil {
		t.Error("a file was written all the same")
	}
	reported := map[string]string{} // by line
	for _, m := range regexp.MustCompile(`(?m)^wrong.go:(\d+): (.*(?:\n  .*)*)`).FindAllStringSubmatch(err.Error(), -1) {
		reported[m[1]] += m[2]
	}
	source, err := os.ReadFile(filepath.Join(dir, "wrong.go"))
	if err != nil {
		t.Fatal(err)
	}
	lines := strings.Split(string(source), "\n")
	for i, line := range lines {
		if want, ok := strings.CutPrefix(line, "// want: "); ok {
			at := fmt.Sprint(1 + i + slices.IndexFunc(lines[i:], func(l string) bool { return strings.Contains(l, "moongate:") }))
			if !strings.Contains(reported[at], want) {
				t.Errorf("line %s: got %q, want %q", at, reported[at], want)
			}
			delete(reported, at)
		}
	}
	if len(reported) > 0 {
		t.Errorf("unexpected errors: %q", reported)
	}
}

func TestGeneratedCodeRuns(t *testing.T) {
	t.Parallel()
	dir, err := filepath.Abs("testdata/right")
	if err != nil {
		t.Fatal(err)
	}
	files, err := generate(dir, options{docs: "reference.md", stubs: "stubs.lua"})
	if err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]string{
		"reference.md": "#### `bell.cast(d: Design): Bell`\n\nMakes a bell.",
		"stubs.lua":    "---Makes a bell.\n---@param d Design\n---@return Bell\nfunction bell.cast(d) end",
	} {
		if !strings.Contains(string(files[name]), want) {
			t.Errorf("%s lacks %q:\n%s", name, want, files[name])
		}
	}

	// An overlay keeps the generated files out of the source tree.
	temp, overlay := t.TempDir(), map[string]string{}
	for name := range files {
		overlay[filepath.Join(dir, name)] = filepath.Join(temp, name)
	}
	files["overlay.json"], _ = json.Marshal(map[string]any{"Replace": overlay})
	for name, text := range files {
		if err := os.WriteFile(filepath.Join(temp, name), text, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	out, err := exec.Command("go", "run", "-overlay", filepath.Join(temp, "overlay.json"), "./testdata/right").CombinedOutput()
	const want = `true 2
false 0
first second
[DODONG!] <nil>
[] x:1: bell.cast: argument 1 (d), field times must be a whole number, got 1.5
`
	if err != nil || string(out) != want {
		t.Errorf("%v\n%s", err, out)
	}
}
