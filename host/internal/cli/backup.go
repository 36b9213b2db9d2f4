package cli

import (
	"context"
	"fmt"
	"path/filepath"
	"time"

	"github.com/spf13/cobra"

	"moongate/host/internal/load/config"
	"moongate/host/internal/save/backup"
	"moongate/host/internal/save/store"
)

func (p *program) backupCommand() *cobra.Command {
	return &cobra.Command{
		Use: "backup [FILE]", Short: "Copy the save to one file", Args: cobra.MaximumNArgs(1), RunE: verb(p.backup),
		Long: "Copy the world and the accounts to one verified zip file, whether or not the shard is running.\n" +
			"A running login node's holds every world of its cluster. A world node's holds that world alone, with no accounts.\n" +
			"FILE is a new file, or a folder for one; the default is save/backups.",
	}
}

func (p *program) backup(_ context.Context, args []string) error {
	to := ""
	if len(args) == 1 {
		to = args[0]
	}
	save := p.save()
	save.Warn = func(text string) { fmt.Fprintln(p.stderr, "warning:", text) }
	path, err := save.Backup(to, time.Now())
	if err == nil {
		fmt.Fprintf(p.stdout, "Wrote and verified %s\n", path)
	}
	return err
}

func (p *program) save() backup.Save {
	c, _ := p.config() // a save can be copied whatever is wrong with the settings
	return saveIn(p.dir, c)
}

func saveIn(dir string, c config.Config) backup.Save {
	save := backup.Save{Folder: filepath.Join(dir, store.Folder), WorldNode: c.Cluster.Role == config.RoleWorld, CheckWorld: func(path string) error {
		_, problems := store.Check(path)
		return problems.Err()
	}}
	if c.Cluster.Clustered() {
		save.WorldID = c.WorldID()
	}
	return save
}
