package cli

import (
	"context"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"moongate/host/internal/cli/luatest"
	"moongate/host/internal/load/textfile"
	"moongate/host/script"
)

func (p *program) luaCommand() *cobra.Command {
	return &cobra.Command{
		Use: "lua FILE", Short: "Run one script in the shard's sandbox", Args: cobra.ExactArgs(1), RunE: verb(p.lua),
		Long: "Run one script in a scratch world that has the shard's scripts and packs, with print on standard output.\nIt opens no port and changes no save.",
	}
}

func (p *program) lua(ctx context.Context, args []string) error {
	files, err := p.headless()
	if err != nil {
		return err
	}
	name := args[0]
	text, err := textfile.Read(os.DirFS(filepath.Dir(name)), filepath.Base(name))
	if err != nil {
		return textfile.Problem(name, err)
	}
	if strings.HasPrefix(text, "#") { // a #! line, which the lua program skips too
		text = "--" + text
	}
	return luatest.RunScript(ctx, files, script.Source{Name: name, Text: text}, p.stdout)
}
