// Package cli is the command line: one file for each verb.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"moongate/host/diag"
	"moongate/host/internal/load/config"
	"moongate/host/script"
)

// Options are those of host.Main, which describes each.
type Options struct {
	Modules      []func(*script.Registry)
	Lua, Content fs.FS
	Config       string
	Stubs        map[string]string
}

// The program's exit statuses.
const (
	exitOK = iota
	exitFailure
	exitUsage
)

// Main runs the command line and exits.
func Main(opts Options) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // a second Ctrl-C ends the process at once
	p := &program{Options: opts, stdin: os.Stdin, stdout: os.Stdout, stderr: os.Stderr}
	os.Exit(p.execute(ctx, os.Args[1:]))
}

// program is one run of the command line.
type program struct {
	Options
	stdin          io.Reader
	stdout, stderr io.Writer
	dir            string
	sets           []string
	debug          debugFlags
}

// failure is an error in doing what was asked. Any other is in how it was asked.
type failure struct{ error }

// verb adapts the body of a command.
func verb(body func(ctx context.Context, args []string) error) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		err := body(cmd.Context(), args)
		if _, misused := errors.AsType[usageError](err); err != nil && !misused {
			return failure{err}
		}
		return err
	}
}

type usageError struct{ error }

func (p *program) execute(ctx context.Context, args []string) int {
	root := &cobra.Command{
		Use:           "moongate",
		Short:         "An Ultima Online shard that is modded while it runs",
		Long:          "An Ultima Online shard that is modded while it runs. With no command, it runs the shard.",
		RunE:          verb(p.run),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	p.debug.addTo(root)
	root.CompletionOptions.DisableDefaultCmd = true
	root.PersistentFlags().StringVar(&p.dir, "dir", ".", "the shard's `folder`")
	root.PersistentFlags().StringArrayVar(&p.sets, "set", nil, "override a setting, as `section.key=value` (repeatable)")
	root.AddCommand(p.runCommand(), p.initCommand(), p.upgradeCommand(), p.checkCommand(), p.importCommand(), p.exportMapCommand(), p.packCommand(), p.testCommand(), p.luaCommand(), p.accountCommand(), p.backupCommand(), p.restoreCommand(), p.wipeCommand(), p.versionCommand())
	root.SetArgs(args)
	root.SetOut(p.stdout)
	root.SetErr(p.stderr)

	defer p.flushOutput()
	cmd, err := root.ExecuteContextC(ctx)
	p.audit(cmd, err)
	if err == nil {
		return exitOK
	}
	fmt.Fprintln(p.stderr, err)
	if _, failed := errors.AsType[failure](err); failed {
		return exitFailure
	}
	fmt.Fprintf(p.stderr, "Run \"%s --help\" for usage.\n", cmd.CommandPath())
	return exitUsage
}

// config is the first phase of every command that works on a shard.
func (p *program) config() (config.Config, error) {
	c, err := config.Load(p.dir, p.sets)
	if problems, ok := errors.AsType[diag.List](err); ok && config.OnlyInFlags(problems) {
		return c, usageError{err}
	}
	return c, err
}
