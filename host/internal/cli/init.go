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
	"strings"

	"github.com/spf13/cobra"

	"moongate/host/diag"
	"moongate/host/internal/cli/luatest"
	"moongate/host/internal/load/config"
	"moongate/host/internal/load/upgrade"
	"moongate/host/internal/load/version"
	"moongate/host/internal/save/store"
	"moongate/host/pack"
)

// stubFolder is outside lua/, where every file is loaded.
const stubFolder = "stubs"

const schemaFolder = stubFolder + "/schemas"

const jsonSettings = `{
  "files.associations": { "**/content/**/*.json": "jsonc" },
  "debug.allowBreakpointsEverywhere": true,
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
  "diagnostics.disable": ["lowercase-global", "duplicate-set-field"]
}
`

func (p *program) initCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "init [DIR]", Short: "Write a shard that you can edit", Args: cobra.MaximumNArgs(1),
		Long: "Write a shard that you can edit: moongate.toml, lua/, content/, stubs and schemas for editors, and a .gitignore for the save.\nIt never replaces a file.",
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
		base, err := releaseOf(p.Options)
		if err == nil {
			err = p.writeShard(dir, p.Options, base)
		}
		if err == nil {
			fmt.Fprintf(p.stdout, "Wrote a shard to %s. Run it with:\n  %s\n", folderName(dir), commandIn(dir))
		}
		return err
	})
	return cmd
}

// writeShard records the base as the shipped files that the game was made from.
func (p *program) writeShard(dir string, game Options, base upgrade.Release) error {
	release, err := releaseOf(game)
	if err != nil {
		return err
	}
	files := release.Files
	files[config.FileName] = []byte(game.Config)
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
	_, err = p.writeParamFiles(dir, config.Default()) // a game that does not load says so when it is run
	return errors.Join(err, base.Record(dir), ignoreSave(dir))
}

// ignoreSave keeps git from moving the save, and from publishing the password hashes in it. It adds to a .gitignore that exists.
func ignoreSave(dir string) error {
	const rule = "/" + store.Folder + "/"
	name := filepath.Join(dir, ".gitignore")
	old, _ := os.ReadFile(name) // the write says what is wrong
	if slices.Contains(strings.Fields(string(old)), rule) {
		return nil
	}
	text := "# The world and the accounts. Copy them with \"moongate backup\".\n" + rule + "\n"
	if len(old) > 0 {
		text = "\n" + text
	}
	file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o666)
	if err != nil {
		return err
	}
	_, err = file.WriteString(text)
	return errors.Join(err, file.Close())
}

// releaseOf is what a program gives to a shard's folder, and later upgrades.
func releaseOf(game Options) (release upgrade.Release, err error) {
	release, err = gameOf(game)
	files := release.Files
	files[".luarc.json"], files[".vscode/settings.json"] = []byte(editorSettings), []byte(jsonSettings)
	files[".vscode/launch.json"] = []byte(launchSettings)
	files[path.Join(stubFolder, "test.lua")] = []byte(luatest.Stubs())
	for name, schema := range pack.Schemas() {
		files[path.Join(schemaFolder, name)] = schema
	}
	for name, text := range game.Stubs {
		files[path.Join(stubFolder, name)] = []byte(text)
	}
	return release, err
}

// gameOf is the release without its files for editors.
func gameOf(game Options) (release upgrade.Release, err error) {
	files := upgrade.Files{}
	for folder, fsys := range map[string]fs.FS{"lua": game.Lua, "content": game.Content} {
		if fsys != nil {
			err = errors.Join(err, files.Add(folder, fsys))
		}
	}
	return upgrade.Release{Version: version.Number, Files: files}, err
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
