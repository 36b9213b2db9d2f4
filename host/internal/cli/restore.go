package cli

import (
	"context"
	"fmt"
	"time"

	"github.com/spf13/cobra"
)

func (p *program) restoreCommand() *cobra.Command {
	return &cobra.Command{
		Use: "restore [FILE]", Short: "Go back to a backup or a snapshot", Args: cobra.MaximumNArgs(1), RunE: verb(p.restore),
		Long: "Replace the save with a backup or a snapshot, while the shard is stopped. What it replaces is kept in save/replaced.\n" +
			"With no FILE, list what there is to restore.",
	}
}

func (p *program) restore(_ context.Context, args []string) error {
	if len(args) == 0 {
		p.listCopies()
		return nil
	}
	kept, err := p.save().Restore(args[0], time.Now())
	if err != nil {
		return err
	}
	fmt.Fprintf(p.stdout, "Restored %s\n", args[0])
	if kept != "" {
		fmt.Fprintf(p.stdout, "The save that it replaced is in %s, which can be restored in the same way.\n", kept)
	}
	return nil
}

func (p *program) listCopies() {
	save := p.save()
	copies := save.List()
	if len(copies) == 0 {
		fmt.Fprintf(p.stdout, "There are no backups or snapshots in %s.\n", save.Folder)
		return
	}
	for _, c := range copies {
		fmt.Fprintf(p.stdout, "%s UTC  %-8s  %s\n", c.Taken.Format(time.DateTime), c.Kind, c.Path)
	}
	fmt.Fprintln(p.stdout, "To go back to one, stop the shard and give its path to \"moongate restore\".")
}
