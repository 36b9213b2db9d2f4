package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"moongate/host/diag"
	"moongate/host/internal/cli/console"
	"moongate/host/internal/cli/debugger"
	"moongate/host/internal/cli/luatest"
	"moongate/host/internal/load/reload"
	"moongate/host/internal/load/watch"
	"moongate/host/internal/shard"
)

// testFlags are how moongate test was asked.
type testFlags struct {
	luatest.Options
	packs                       []string
	json, watch, verbose, whole bool
}

func (p *program) testCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "test [FILTER...]", Short: "Run the *_test.lua files",
		Long: "Run the tests of lua/ and of the packs, each in a fresh world with no save and no ports.\nA filter keeps the tests whose file or name contains it.",
	}
	var f testFlags
	cmd.Flags().BoolVar(&f.json, "json", false, "print JSON")
	cmd.Flags().BoolVar(&f.watch, "watch", false, "run again whenever a file changes")
	cmd.Flags().BoolVarP(&f.verbose, "verbose", "v", false, "list the tests that pass too")
	cmd.Flags().BoolVar(&f.whole, "whole", false, "run the shipped tests with all of the shard's packs and settings")
	cmd.Flags().Int64Var(&f.Seed, "seed", 1, "the seed of the dice, from 1")
	cmd.Flags().StringArrayVar(&f.packs, "pack", nil, "load the pack of this `name` even if it is disabled (repeatable)")
	p.debug.addTo(cmd).RunE = verb(func(ctx context.Context, filters []string) error {
		if f.Filters = filters; f.Seed < 1 {
			return usageError{errors.New("--seed must be 1 or more")}
		}
		files, err := p.headless()
		if err != nil {
			return err
		}
		server := debugger.New(p.dir)
		defer server.Close()
		files.Debugger = p.debug.scripts(server)
		if err := p.awaitDebugger(ctx, server); err != nil {
			return err
		}
		if files.EnablePacks = f.packs; f.watch {
			return p.watchTests(ctx, files, f)
		}
		return p.test(ctx, files, f)
	})
	return cmd
}

// headless describes the shard to a command that runs it with no save and no ports.
func (p *program) headless() (shard.Options, error) {
	c, err := p.config()
	if err != nil {
		return shard.Options{}, err
	}
	if _, err := os.Stat(p.dir); err != nil {
		return shard.Options{}, diag.Problem{File: p.dir, Message: "there is no such folder"}
	}
	log := console.NewLogger(p.stderr, c.Log.Level)
	return shard.Options{Dir: p.dir, Config: c, Log: log, Modules: p.Modules, Lua: p.Lua, Content: p.Content}, nil
}

func (p *program) test(ctx context.Context, files shard.Options, f testFlags) (err error) {
	if !f.whole {
		if f.Shipped, err = p.shippedTests(files); err != nil {
			return err
		}
	}
	if !f.json {
		f.Finished = func(r luatest.Result) { p.printResult(r, f.verbose) }
	}
	began := time.Now()
	report := luatest.Run(ctx, files, f.Options)
	if f.json {
		if err := p.printJSON(report); err != nil {
			return err
		}
	} else {
		p.printProblems(report.Problems)
		fmt.Fprintf(p.stdout, "%d passed, %d failed, in %.2f s.\n", report.Passed, report.Failed, time.Since(began).Seconds())
	}
	switch {
	case report.OK:
		return nil
	case ctx.Err() != nil:
		return errors.New("interrupted")
	case report.Problems.HasErrors():
		return errors.New("the shard does not load, so no test was run")
	case report.Failed > 0:
		return errors.New("the tests failed")
	case len(f.Filters) > 0:
		return fmt.Errorf("no test's file or name contains %q", strings.Join(f.Filters, `" or "`))
	}
	return errors.New("there are no tests: write one with test.case in a file named *_test.lua")
}

func (p *program) printResult(r luatest.Result, verbose bool) {
	title := r.File + " does not load"
	if r.Name != "" {
		title = fmt.Sprintf("%s:%d: %s", r.File, r.Line, r.Name)
	}
	if r.OK {
		if verbose {
			fmt.Fprintln(p.stdout, "ok  ", title)
		}
		return
	}
	fmt.Fprintln(p.stdout, "FAIL", title)
	for _, failure := range r.Failures {
		fmt.Fprintln(p.stdout, "    "+strings.ReplaceAll(failure.Text(), "\n", "\n    "))
	}
	for _, line := range r.Output {
		fmt.Fprintln(p.stdout, "    |", line)
	}
	fmt.Fprintln(p.stdout)
}

func (p *program) watchTests(ctx context.Context, files shard.Options, f testFlags) error {
	changed := make(chan struct{}, 1)
	watcher := watch.New(watch.Options{
		Dirs: reload.Watched(p.dir), Log: files.Log,
		Changed: func() {
			select {
			case changed <- struct{}{}:
			default:
			}
		},
	})
	if err := watcher.Start(); err != nil {
		return err
	}
	defer watcher.Stop()
	for {
		var err error
		if files.Config, err = p.config(); err == nil {
			err = p.test(ctx, files, f)
		}
		if err != nil {
			fmt.Fprintln(p.stderr, err)
		}
		fmt.Fprintln(p.stderr, "Waiting for a change. Ctrl-C stops.")
		select {
		case <-ctx.Done():
			return nil
		case <-changed:
		}
	}
}
