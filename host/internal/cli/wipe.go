package cli

import (
	"context"
	"fmt"
	"time"

	"github.com/spf13/cobra"
)

func (p *program) wipeCommand() *cobra.Command {
	return &cobra.Command{
		Use: "wipe", Short: "Start the world afresh, and keep the accounts", Args: cobra.NoArgs, RunE: verb(p.wipe),
		Long: "Replace the world with an empty one, while the shard is stopped. The accounts stay, and the old world is kept in save/replaced.",
	}
}

func (p *program) wipe(context.Context, []string) error {
	kept, err := p.save().Wipe(time.Now())
	if err == nil {
		fmt.Fprintln(p.stdout, "Wiped the world. The accounts are as they were.")
	}
	if kept != "" {
		fmt.Fprintf(p.stdout, "The old world is in %s. To bring it back:\n  %s restore %s\n", kept, commandIn(p.dir), shellWord(kept))
	}
	return err
}
