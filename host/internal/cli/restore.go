package cli

import (
	"context"
	"fmt"
	"os"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"moongate/host/diag"
	"moongate/host/internal/load/config"
	"moongate/host/internal/save/backup"
)

func (p *program) restoreCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "restore [FILE]", Short: "Go back to a backup or a snapshot", Args: cobra.MaximumNArgs(1),
		Long: "Replace the world with a backup or a snapshot, while the shard is stopped. Today's accounts stay, if they are sound.\n" +
			"What it replaces is kept in save/replaced. With no FILE, list what there is to restore.",
	}
	var o backup.RestoreOptions
	with := cmd.Flags().StringArray("with", nil, "also restore the world in this `folder`, from the same login node's FILE (repeatable)")
	cmd.Flags().BoolVar(&o.Accounts, "accounts", false, "take the accounts back in time too")
	cmd.Flags().BoolVar(&o.Force, "force", false, "go on though characters have crossed between worlds since, which can duplicate items")
	cmd.RunE = verb(func(_ context.Context, args []string) error {
		if len(args) == 0 {
			p.listCopies()
			return nil
		}
		for i, dir := range *with {
			info, err := os.Stat(dir)
			if err != nil || !info.IsDir() {
				return diag.Problem{File: dir, Message: "this is not a folder", Hint: "Give --with the folder of another world, as you would give --dir."}
			}
			if slices.ContainsFunc(append([]string{p.dir}, (*with)[:i]...), func(earlier string) bool {
				other, err := os.Stat(earlier)
				return err == nil && os.SameFile(info, other)
			}) {
				continue
			}
			c, _ := config.Load(dir, nil) // as for the first folder
			other := saveIn(dir, c)
			other.WorldID = c.WorldID() // even with no role, as under cluster.also
			o.With = append(o.With, other)
		}
		return p.restore(args[0], o)
	})
	return cmd
}

func (p *program) restore(from string, o backup.RestoreOptions) error {
	done, err := p.save().Restore(from, time.Now(), o)
	for _, r := range done {
		fmt.Fprintf(p.stdout, "Restored %s to %s\n", from, r.Folder)
		if r.Accounts != "" {
			fmt.Fprintln(p.stdout, r.Accounts)
		}
		if r.Kept != "" {
			fmt.Fprintf(p.stdout, "The save that it replaced is in %s, which can be restored in the same way.\n", r.Kept)
		}
	}
	return err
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
