package cli

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"moongate/host/diag"
	"moongate/host/internal/load/config"
	"moongate/host/internal/load/upgrade"
	"moongate/host/internal/load/version"
	"moongate/host/internal/shard"
)

func (p *program) upgradeCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "upgrade", Short: "Merge this release's game into the shard's folder", Args: cobra.NoArgs,
		Long: "Merge this release's lua/, content/, stubs and schemas into the shard's folder, keeping your edits.\n" +
			"It changes nothing unless the result loads, and keeps a copy of each file that it replaces.",
	}
	dryRun := cmd.Flags().Bool("dry-run", false, "say what would happen, and change nothing")
	prefer := cmd.Flags().String("prefer", "", "settle every open conflict for one `side`: mine or new")
	cmd.RunE = verb(func(context.Context, []string) error {
		if side := upgrade.Side(*prefer); side == upgrade.Neither || side == upgrade.Mine || side == upgrade.New {
			return p.upgrade(side, *dryRun)
		}
		return usageError{errors.New("--prefer must be mine or new")}
	})
	return cmd
}

var errNotUpgraded = errors.New("the shard's files were not changed")

func (p *program) upgrade(prefer upgrade.Side, dryRun bool) error {
	opts, err := p.headless()
	if err != nil {
		return err
	}
	if !upgrade.Exists(p.dir, "lua") && !upgrade.Exists(p.dir, "content") {
		fmt.Fprintf(p.stdout, "There is no lua/ or content/ in %s. A shard there runs the built-in game, which needs no upgrade.\n", folderName(p.dir))
		return nil
	}
	release, err := releaseOf(p.Options)
	if err != nil {
		return err
	}
	plan, err := upgrade.NewPlan(p.dir, release, prefer)
	if err != nil {
		return err
	}
	if len(plan.Conflicts()) > 0 {
		p.printChanges(plan, dryRun)
		return p.showConflicts(plan, dryRun)
	}
	before := opts.Config
	for _, name := range slices.Sorted(maps.Keys(plan.Settings)) {
		value := plan.Settings[name]
		if opts.Config, err = opts.Config.With(name, &value); err != nil {
			return err
		}
	}
	if len(plan.Changes) > 0 {
		if err := p.tryUpgrade(plan, opts, dryRun); err != nil {
			return err
		}
	}
	if p.printChanges(plan, dryRun); dryRun {
		fmt.Fprintf(p.stdout, "The upgrade from %s to %s would work. Nothing was changed.\n", plan.From, version.Number)
		return nil
	}
	kept, err := applyUpgrade(plan, before, opts.Config)
	if err != nil {
		return err
	}
	if !plan.HadBase() { // 0.1.0 wrote no .gitignore; one that is missing later was deleted on purpose
		if err := ignoreSave(p.dir); err != nil {
			fmt.Fprintf(p.stderr, "The save could not be added to .gitignore: %v\n", err)
		}
	}
	if upgrade.Exists(p.dir, stubFolder) {
		if _, err := p.writeParamFiles(p.dir, opts.Config); err != nil {
			fmt.Fprintf(p.stderr, "The list of params for editors could not be written: %v\n", err)
		}
	}
	if len(plan.Changes) == 0 {
		fmt.Fprintf(p.stdout, "The shard's files are those of %s already.\n", version.Number)
		return nil
	}
	fmt.Fprintf(p.stdout, "Upgraded from %s to %s. If an older program is running this shard, restart it with this one.\n", plan.From, version.Number)
	if kept != "" {
		fmt.Fprintf(p.stdout, "What was replaced is in %s.\n", filepath.Join(p.dir, kept))
	}
	if slices.ContainsFunc(plan.Changes, func(c upgrade.Change) bool { return c.Outcome == upgrade.Merged }) {
		fmt.Fprintf(p.stdout, "To see that the merged files also play well, run: %s test\n", commandIn(p.dir))
	}
	return nil
}

// applyUpgrade puts settings.toml in place last, since the old game would refuse the new settings' names.
func applyUpgrade(plan *upgrade.Plan, before, after config.Config) (kept string, err error) {
	var settings config.Draft
	if len(plan.Settings) > 0 {
		if settings, err = before.Draft(after); err != nil {
			return "", errors.Join(err, errNotUpgraded)
		}
		defer settings.Discard()
	}
	if kept, err = plan.Apply(time.Now()); err != nil {
		return kept, errors.Join(err, errNotUpgraded)
	} else if len(plan.Settings) > 0 {
		if err := settings.Keep(); err != nil {
			return kept, fmt.Errorf("the game was upgraded, but the settings above were not written: %w", err)
		}
	}
	return kept, nil
}

func (p *program) tryUpgrade(plan *upgrade.Plan, opts shard.Options, dryRun bool) (err error) {
	scratch := filepath.Join(p.dir, upgrade.TrialFolder)
	if dryRun {
		if scratch, err = os.MkdirTemp("", "moongate-upgrade"); err != nil {
			return err
		}
		defer os.RemoveAll(scratch)
	}
	// Only the game is on trial, not the certificates or the other worlds.
	plain := config.Default()
	opts.Config.Cluster, opts.Config.Network, opts.Log = plain.Cluster, plain.Network, slog.New(slog.DiscardHandler)
	problems := plan.Try(scratch, func(dir string) diag.List {
		opts.Dir = dir
		_, problems := shard.Check(opts)
		return problems
	})
	if p.printProblems(problems); !problems.HasErrors() {
		return os.RemoveAll(scratch)
	}
	fmt.Fprintln(p.stdout, "The upgraded game would not load. Mend the causes in your own files, and run the upgrade again.")
	if !dryRun {
		fmt.Fprintf(p.stdout, "The lines above are those of the merged files, which you can read in %s.\n", scratch)
		if len(plan.Deleted()) > 0 {
			fmt.Fprintf(p.stdout, "If the game now needs a file that you have deleted, copy it back from %s.\n", filepath.Join(scratch, upgrade.DeletedFolder))
		}
	}
	return errNotUpgraded
}

// printChanges names each file that the owner has touched, and only counts the rest unless asked for all.
func (p *program) printChanges(plan *upgrade.Plan, all bool) {
	counts := map[upgrade.Outcome]int{}
	for _, c := range plan.Changes {
		counts[c.Outcome]++
		if all || c.Outcome != upgrade.Added && c.Outcome != upgrade.Replaced && c.Outcome != upgrade.Removed {
			fmt.Fprintf(p.stdout, "%s: %s\n", c.Name, c.Outcome)
		}
	}
	if len(plan.Settings) > 0 {
		fmt.Fprintf(p.stdout, "These numbers that you changed are settings now, and your values go in %s:\n", config.ChangesName)
	}
	for _, name := range slices.Sorted(maps.Keys(plan.Settings)) {
		fmt.Fprintf(p.stdout, "  %s = %s\n", name, plan.Settings[name])
	}
	for _, folder := range slices.Sorted(maps.Keys(plan.SwitchedOff)) {
		fmt.Fprintf(p.stdout, "The new pack %s arrives switched off, because it clashes with this shard:\n  %s\n", folder, plan.SwitchedOff[folder])
	}
	if len(plan.Changes) > 0 && len(plan.Conflicts()) == 0 {
		fmt.Fprintf(p.stdout, "Files: %d added, %d replaced, %d removed, %d merged.\n",
			counts[upgrade.Added], counts[upgrade.Replaced], counts[upgrade.Removed], counts[upgrade.Merged])
	}
}

func (p *program) showConflicts(plan *upgrade.Plan, dryRun bool) (err error) {
	var drafts []string
	for _, c := range plan.Conflicts() {
		if c.OwnFile {
			fmt.Fprintf(p.stdout, "\n%s: the release has a new file with the name of this one of yours\n"+
				"  Rename yours, as to my_%s, and change any require that names it. --prefer would keep only one of the two.\n", c.Name, filepath.Base(c.Name))
			continue
		} else if c.Draft == "" {
			fmt.Fprintf(p.stdout, "\n%s: you and the release have both changed this file, and only text in UTF-8 can be merged\n", c.Name)
			continue
		}
		for _, conflict := range c.Conflicts {
			fmt.Fprintf(p.stdout, "\n%s:%d: you and the release have both changed these lines\n%s", c.Name, conflict.Line, conflict.Text)
			if strings.Contains(conflict.Text, "settings.get(") {
				fmt.Fprintln(p.stdout, "For a number that is a setting now, keep the new lines, and afterwards give your value with .settings set.")
			}
		}
		drafts = append(drafts, filepath.Join(p.dir, c.Draft))
	}
	fmt.Fprintln(p.stdout)
	if !dryRun && len(drafts) > 0 {
		err = plan.WriteDrafts()
		fmt.Fprintf(p.stdout, "In these copies, leave the lines that you want and delete the marks. Then run the upgrade again.\n  %s\n", strings.Join(drafts, "\n  "))
	}
	fmt.Fprintln(p.stdout, "To settle all that are left for one side, add --prefer mine or --prefer new.")
	return errors.Join(err, errNotUpgraded)
}

// noteOldFiles tells the owner, at a start, of each folder whose game is older than the program.
func (p *program) noteOldFiles(log *slog.Logger, dirs ...string) {
	release, err := gameOf(p.Options)
	for _, dir := range dirs {
		if err == nil && upgrade.Behind(dir, release) {
			log.Info(fmt.Sprintf("The game in %s is older than this program. To merge in the new one and keep your edits, run: %s upgrade", folderName(dir), commandIn(dir)))
		}
	}
}
