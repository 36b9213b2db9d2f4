package tests

import (
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"moongate/host/hosttest"
)

func TestAThirdPartysGoModule(t *testing.T) {
	t.Parallel()
	checkout, err := filepath.Abs("..")
	if err != nil {
		t.Fatal(err)
	}
	dir := t.TempDir()
	read := func(folder, name string) string {
		text, err := os.ReadFile(filepath.Join(folder, name))
		if err != nil {
			t.Fatal(err)
		}
		return string(text)
	}
	goTool := func(args ...string) string {
		cmd := exec.Command("go", args...)
		cmd.Dir, cmd.Env = dir, append(os.Environ(), "GOPROXY=off", "GOWORK=off", "GOFLAGS=-buildvcs=false")
		out, err := cmd.CombinedOutput()
		if err != nil {
			t.Fatalf("go %q: %v\n%s", args, err, out)
		}
		return string(out)
	}
	for line := range strings.Lines(codeBlocks(t, goModulesPage, "sh")[0]) {
		goTool(strings.Fields(line)[1:]...)
	}
	// In place of go mod tidy, which would download what the dependencies' own tests need.
	_, required, _ := strings.Cut(read(checkout, "go.mod"), "\nrequire")
	module := strings.Replace(read(dir, "go.mod"), "../moongate", strconv.Quote(checkout), 1) + "\nrequire" + required
	for name, text := range map[string]string{
		"go.mod": module, "go.sum": read(checkout, "go.sum"), "moongate.toml": read(checkout, "moongate.toml"),
		"luck/luck.go": codeBlocks(t, goModulesPage, "go")[0],
		"main.go": strings.NewReplacer(
			"bindings.Register", "bindings.Register, luck.Register", `"moongate/lua"`, "\"moongate/lua\"\n\"myshard/luck\"",
		).Replace(read(checkout, "main.go")),
	} {
		hosttest.WriteFile(t, dir, name, text)
	}
	goTool("generate", "./...")
	for i, block := range codeBlocks(t, goModulesPage, "lua") {
		hosttest.WriteFile(t, dir, "lua/"+strconv.Itoa(i)+"_test.lua", block)
	}
	if out := goTool("run", ".", "test", "-v"); !strings.Contains(out, "a blessing heals") {
		t.Error(out)
	}
}
