package cli

import (
	"errors"
	"log/slog"
	"os"
	"path/filepath"

	"moongate/host/diag"
	"moongate/host/internal/load/config"
	"moongate/host/internal/shard"
	"moongate/host/pack"
)

// writeParamFiles tells editors of the params that a shard's scripts declare, and returns the errors of a game that does not load.
// The two files follow from the owner's game and not from a release, so an upgrade writes them afresh and merges nothing.
func (p *program) writeParamFiles(dir string, c config.Config) (diag.List, error) {
	quiet := slog.New(slog.DiscardHandler)
	content, problems := shard.Declarations(shard.Options{Dir: dir, Config: c, Log: quiet, Modules: p.Modules, Lua: p.Lua, Content: p.Content})
	if problems.HasErrors() {
		return problems, nil
	}
	folder := filepath.Join(dir, filepath.FromSlash(schemaFolder))
	return nil, errors.Join(
		os.MkdirAll(folder, 0o777),
		os.WriteFile(filepath.Join(folder, pack.ParamSchemaFile), content.ParamSchema(), 0o666),
		os.WriteFile(filepath.Join(dir, stubFolder, "params.lua"), content.ParamStubs(), 0o666),
	)
}
