package cli

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"moongate/host/diag"
	"moongate/host/internal/cli/luatest"
	"moongate/host/internal/load/config"
	"moongate/host/pack"
)

// stubFolder is outside lua/, where every file is loaded.
const stubFolder = "stubs"

const schemaFolder = stubFolder + "/schemas"

const jsonSettings = `{
  "files.associations": { "**/content/**/*.json": "jsonc" },
  "json.schemas": [
    { "fileMatch": ["/content/**/*.json", "/content/**/*.jsonc"], "url": "./` + schemaFolder + `/content.schema.json" }
  ]
}
`

const editorSettings = `{
  "runtime.version": "LuaJIT",
  "runtime.path": ["lua/lib/?.lua", "?.lua"],
  "runtime.builtin": { "io": "disable", "debug": "disable", "ffi": "disable", "jit": "disable" },
  "workspace.library": ["` + stubFolder + `"],
  "diagnostics.disable": ["lowercase-global"]
}
`

func (p *program) initCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "init [DIR]", Short: "Write a shard that you can edit", Args: cobra.MaximumNArgs(1),
		Long: "Write a shard that you can edit: moongate.toml, lua/, content/, and stubs and schemas for editors.\nIt never replaces a file.",
	}
	first := cmd.Flags().String("join", "", "make it a further world of the shard in this `folder`, with a copy of its game")
	cmd.RunE = verb(func(_ context.Context, args []string) error {
		dir := p.dir
		if len(args) == 1 {
			dir = args[0]
		}
		if *first != "" {
			return p.initWorld(dir, *first)
		}
		err := writeShard(dir, p.Options)
		if err == nil {
			fmt.Fprintf(p.stdout, "Wrote a shard to %s. Run it with:\n  %s\n", folderName(dir), commandIn(dir))
		}
		return err
	})
	return cmd
}

func writeShard(dir string, game Options) error {
	files, err := starterFiles(game)
	if err != nil {
		return err
	}
	// All are checked first, so that a refusal leaves the folder as it was.
	for _, name := range []string{config.FileName, "lua", "content"} {
		if _, err := os.Lstat(filepath.Join(dir, name)); err == nil {
			return diag.Problem{
				File: filepath.Join(dir, name), Message: "already exists, so nothing was written",
				Hint: "Give init a new or empty folder, and copy what you need from there.",
			}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if err := createFile(filepath.Join(dir, filepath.FromSlash(name)), files[name]); err != nil {
			return err
		}
	}
	return nil
}

func starterFiles(game Options) (map[string][]byte, error) {
	files := map[string][]byte{config.FileName: []byte(game.Config), ".luarc.json": []byte(editorSettings)}
	files[path.Join(stubFolder, "test.lua")] = []byte(luatest.Stubs())
	files[".vscode/settings.json"] = []byte(jsonSettings)
	for name, schema := range pack.Schemas() {
		files[path.Join(schemaFolder, name)] = schema
	}
	for name, text := range game.Stubs {
		files[path.Join(stubFolder, name)] = []byte(text)
	}
	for folder, fsys := range map[string]fs.FS{"lua": game.Lua, "content": game.Content} {
		if fsys == nil {
			continue
		}
		err := fs.WalkDir(fsys, ".", func(name string, entry fs.DirEntry, err error) error {
			if err == nil && !entry.IsDir() && path.Ext(name) != ".go" {
				files[path.Join(folder, name)], err = fs.ReadFile(fsys, name)
			}
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	return files, nil
}

// createFile leaves a file that exists as it is.
func createFile(name string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
		return err
	}
	file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if errors.Is(err, fs.ErrExist) {
		return nil
	} else if err != nil {
		return err
	}
	_, err = file.Write(data)
	return errors.Join(err, file.Close())
}
