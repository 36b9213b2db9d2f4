package cli

import (
	"errors"
	"fmt"
	"os/user"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"moongate/host/internal/save/audit"
	"moongate/host/internal/save/sqlitefile"
	"moongate/host/internal/save/store"
	"moongate/host/world"
)

// auditedFlags are those whose values are recorded. No other is, so that no secret gets in by default.
var auditedFlags = []string{"role", "reason", "for", "accounts", "force", "with", "pack"}

// changesShard reports whether a verb that has run is one for the audit log.
func changesShard(cmd *cobra.Command, verb string) bool {
	switch {
	case cmd.Flags().Changed("help"), cmd.Flags().Changed("dry-run"):
		return false
	case verb == "restore":
		return cmd.Flags().NArg() > 0
	}
	return strings.HasPrefix(verb, "account ") && verb != "account list" || slices.Contains([]string{"backup", "wipe", "upgrade", "import"}, verb)
}

// audit records how a verb went. A log that cannot be written only draws a warning, since these verbs are how a save is mended.
func (p *program) audit(cmd *cobra.Command, result error) {
	folder, verb := filepath.Join(p.dir, store.Folder), strings.TrimPrefix(cmd.CommandPath(), cmd.Root().Name()+" ")
	failed, tried := errors.AsType[failure](result)
	if result != nil && !tried || !changesShard(cmd, verb) || !sqlitefile.Exists(folder) {
		return
	}
	entry := audit.Entry{Time: time.Now(), Account: "(command line)", Role: world.RoleAdmin.String(), Action: verb, Outcome: audit.OK}
	if me, err := user.Current(); err == nil {
		entry.Address = me.Username
	}
	args := cmd.Flags().Args()
	if len(args) > 0 {
		entry.Target, args = args[0], slices.Clone(args[1:])
	}
	cmd.Flags().Visit(func(f *pflag.Flag) {
		if slices.Contains(auditedFlags, f.Name) {
			args = append(args, "--"+f.Name+"="+f.Value.String())
		}
	})
	if entry.Detail = strings.Join(args, " "); result != nil {
		entry.Outcome = failed.Error()
	}
	if err := audit.Append(folder, entry); err != nil {
		fmt.Fprintln(p.stderr, "warning: this is not in the audit log:", err)
	}
}
