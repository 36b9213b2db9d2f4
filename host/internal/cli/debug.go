package cli

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"moongate/host/internal/cli/debugger"
	"moongate/host/script"
)

const defaultDebugPort = 4711

// launchSettings borrow the type of the debugger that is built into VS Code, which refuses a type that no extension
// declares. With debugServer it connects to that port, and starts no adapter of its own.
var launchSettings = fmt.Sprintf(`{
  "version": "0.2.0",
  "configurations": [
    // First run "moongate test --debug" or "moongate run --debug". The type "node" only spares you an extension.
    { "name": "Attach to Moongate", "type": "node", "request": "attach", "debugServer": %d }
  ]
}
`, defaultDebugPort)

// debugFlags are flags and not settings, so that no file can leave a debugger on.
type debugFlags struct {
	on   bool
	port uint16
}

func (f *debugFlags) addTo(cmd *cobra.Command) *cobra.Command {
	cmd.Flags().BoolVar(&f.on, "debug", false, "let an editor on this computer attach a debugger")
	cmd.Flags().Uint16Var(&f.port, "debug-port", defaultDebugPort, "the `port` on which --debug listens")
	return cmd
}

func (f *debugFlags) scripts(server *debugger.Server) *script.Debugger {
	if !f.on {
		return nil
	}
	return &server.Scripts
}

// openDebugger listens if it was asked for. A Ctrl-C closes the server, so that a paused script never holds up the end.
func (p *program) openDebugger(ctx context.Context, server *debugger.Server, whyPublic func() string) error {
	if !p.debug.on {
		return nil
	}
	refuse := func() error {
		if why := whyPublic(); why != "" {
			return fmt.Errorf("the debugger is only for a development shard, and %s\n  Debug a copy that listens on 127.0.0.1, or use \"moongate test --debug\"", why)
		}
		return nil
	}
	if err := refuse(); err != nil {
		return err
	}
	address, err := server.Listen(p.debug.port, refuse)
	if err != nil {
		return fmt.Errorf("the debugger cannot start: %w\n  Stop the program that has the port, or give another --debug-port", err)
	}
	context.AfterFunc(ctx, server.Close)
	fmt.Fprintf(p.stderr, "The debugger is listening on %s\n", address)
	return nil
}

// awaitDebugger keeps tests from being over before the editor has set its breakpoints. Their worlds are never public.
func (p *program) awaitDebugger(ctx context.Context, server *debugger.Server) error {
	if err := p.openDebugger(ctx, server, func() string { return "" }); err != nil || !p.debug.on {
		return err
	}
	fmt.Fprintln(p.stderr, "The tests start when an editor attaches. Ctrl-C stops.")
	select {
	case <-server.Configured():
		return nil
	case <-ctx.Done():
		return errors.New("interrupted")
	}
}
