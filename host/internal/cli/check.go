package cli

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"moongate/host/diag"
	"moongate/host/internal/cli/console"
	"moongate/host/internal/load/config"
	"moongate/host/internal/load/reload"
	"moongate/host/internal/save/account"
	"moongate/host/internal/save/store"
	"moongate/host/internal/shard"
)

// checkReport is what check found. Its counts are by singular noun.
type checkReport struct {
	OK       bool           `json:"ok"`
	Errors   int            `json:"errors"`
	Warnings int            `json:"warnings"`
	Problems diag.List      `json:"problems"`
	Loaded   map[string]int `json:"loaded"`
	Saved    map[string]int `json:"saved,omitempty"`
}

func (p *program) checkCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "check", Short: "Load everything, and report every problem", Args: cobra.NoArgs,
		Long: "Load the settings, packs, maps and scripts in a scratch world, and report every problem.\nIt opens no port and changes no save.",
	}
	asJSON := cmd.Flags().Bool("json", false, "print JSON")
	withSave := cmd.Flags().Bool("save", false, "also verify the save, even while the shard runs")
	cmd.RunE = verb(func(context.Context, []string) error { return p.check(*asJSON, *withSave) })
	return cmd
}

func (p *program) check(asJSON, withSave bool) error {
	report := checkReport{Problems: diag.List{}, Loaded: map[string]int{}}
	c, err := p.config()
	if _, misused := errors.AsType[usageError](err); misused {
		return err
	} else if err != nil {
		report.add(err)
		c = config.Default() // so that one run shows the problems of the other files too
	}
	if _, err := os.Stat(p.dir); err != nil {
		report.add(diag.Problem{File: p.dir, Message: "there is no such folder"})
	} else {
		loaded, problems := shard.Check(shard.Options{
			Dir: p.dir, Config: c, Log: console.NewLogger(p.stderr, max(c.Log.Level, slog.LevelInfo)), Modules: p.Modules, Lua: p.Lua, Content: p.Content,
		})
		maps.Copy(report.Loaded, loaded)
		report.add(problems)
	}
	if withSave {
		p.checkSave(&report)
	}
	report.OK = report.Errors == 0
	if !asJSON {
		p.printReport(report)
	} else if err := p.printJSON(report); err != nil {
		return err
	}
	if !report.OK {
		return errors.New("the check failed")
	}
	return nil
}

func (p *program) checkSave(report *checkReport) {
	save := p.save()
	if err := save.Ready(); err != nil {
		report.add(err)
		return
	}
	summary, problems := store.Check(filepath.Join(save.Folder, store.WorldFile))
	report.add(problems)
	saved := map[string]int{"item": summary.Items, "mobile": summary.Mobiles}
	var err error
	if save.HasAccounts() {
		saved["account"], err = account.Check(filepath.Join(save.Folder, account.File))
		report.add(err)
	}
	if err == nil && !problems.HasErrors() {
		report.Saved = saved
	}
}

func (r *checkReport) add(err error) {
	for _, problem := range diag.ListOf(err) {
		r.Problems = append(r.Problems, problem)
		if problem.Severity == diag.Error {
			r.Errors++
		} else {
			r.Warnings++
		}
	}
}

func (p *program) printProblems(problems diag.List) {
	for _, problem := range problems {
		if problem.Severity == diag.Warning {
			problem.Message = "warning: " + problem.Message
		}
		fmt.Fprintln(p.stdout, problem)
	}
}

func (p *program) printReport(r checkReport) {
	p.printProblems(r.Problems)
	if len(r.Loaded) > 0 {
		fmt.Fprintf(p.stdout, "Loaded %s.\n", reload.Describe(r.Loaded))
	}
	if r.Saved != nil {
		fmt.Fprintf(p.stdout, "The save is sound, and every item has exactly one place: %s.\n", reload.Describe(r.Saved))
	}
	fmt.Fprintf(p.stdout, "%s.\n", reload.Describe(map[string]int{"error": r.Errors, "warning": r.Warnings}))
}
