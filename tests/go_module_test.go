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

// goModule makes a Go module as the manual says, adds files, runs go generate, and returns what its Lua tests print.
func goModule(t *testing.T, files map[string]string) string {
	checkout, err := filepath.Abs("..")
	if err != nil {
		t.Fatal(err)
	}
	dir := t.TempDir()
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
	_, required, _ := strings.Cut(textOf(t, checkout, "go.mod"), "\nrequire")
	files["go.mod"] = strings.Replace(textOf(t, dir, "go.mod"), "../moongate", strconv.Quote(checkout), 1) + "\nrequire" + required
	files["go.sum"] = textOf(t, checkout, "go.sum")
	for name, text := range files {
		hosttest.WriteFile(t, dir, name, text)
	}
	goTool("generate", "./...")
	return goTool("run", ".", "test", "-v")
}

func textOf(t *testing.T, folder, name string) string {
	text, err := os.ReadFile(filepath.Join(folder, name))
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestAThirdPartysGoModule(t *testing.T) {
	t.Parallel()
	files := map[string]string{
		"moongate.toml": textOf(t, "..", "moongate.toml"),
		"luck/luck.go":  codeBlocks(t, goModulesPage, "go")[0],
		"main.go": strings.NewReplacer(
			"bindings.Register", "bindings.Register, luck.Register", `"moongate/lua"`, "\"moongate/lua\"\n\"myshard/luck\"",
		).Replace(textOf(t, "..", "main.go")),
	}
	for i, block := range codeBlocks(t, goModulesPage, "lua") {
		files["lua/"+strconv.Itoa(i)+"_test.lua"] = block
	}
	if out := goModule(t, files); !strings.Contains(out, "a blessing heals") {
		t.Error(out)
	}
}
