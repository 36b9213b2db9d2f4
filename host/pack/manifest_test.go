package pack_test

import (
	"os"
	"strings"
	"testing"

	"moongate/host/pack"
)

func TestAPackRequiresVersionsOfMoongate(t *testing.T) {
	for line, want := range map[string]string{
		`moongate = ">= 0.2"`:                   "",
		"moongate = \">= 99\"\nenabled = false": "",
		`moongate = ">= 99"`:                    `content/a/pack.toml:3: pack "a" needs Moongate >= 99, but this is `,
		`moongate = "< 0.2"`:                    `needs Moongate < 0.2`,
		`moongate = "soon"`:                     `"soon" is not a range of versions`,
	} {
		_, problems := pack.Load(os.DirFS(write(t, files{"a/pack.toml": manifest("a", line)})), pack.Options{})
		if problems.HasErrors() != (want != "") || !strings.Contains(problems.String(), want) {
			t.Errorf("%s:\n%v", line, problems)
		}
	}
}

func TestAFileThatIsNeverLoadedDrawsAWarning(t *testing.T) {
	_, problems := pack.Load(os.DirFS(write(t, files{
		"a/items.yaml": "", "a/lua/boss.luac": "", "a/art/unused.png": "", "a/inner/pack.toml": "",
		"a/README.txt": "", "a/LICENSE": "", "a/notes.md": "", "a/docs/shot.png": "",
		"a/map.json": `{"type": "map", "id": "m", "file": "maps\\Old.map"}`, "a/maps/old.map": "",
		"b/pack.toml": manifest("b", `dependencies = ["a"]`), "b/new.map": "",
		"b/map.json": `{"type": "map", "id": "m", "patch": true, "file": "new.map"}`,
	})), pack.Options{})
	var warned []string
	for _, p := range problems {
		warned = append(warned, strings.TrimPrefix(p.File, "content/a/"))
	}
	if problems.HasErrors() || strings.Join(warned, " ") != "art/unused.png inner/pack.toml items.yaml lua/boss.luac" {
		t.Error(problems)
	}
}
