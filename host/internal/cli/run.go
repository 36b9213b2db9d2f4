package cli

import (
	"context"
	"fmt"
	"io"
	"net"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"moongate/host/internal/cli/console"
	"moongate/host/internal/cli/debugger"
	"moongate/host/internal/save/account"
	"moongate/host/internal/shard"
)

const adminPasswordVariable = "MOONGATE_ADMIN_PASSWORD"

func (p *program) runCommand() *cobra.Command {
	return p.debug.addTo(&cobra.Command{Use: "run", Short: "Run the shard", Args: cobra.NoArgs, RunE: verb(p.run)})
}

// run has three phases: the config, the core services, and the hosted services.
func (p *program) run(ctx context.Context, _ []string) error {
	c, err := p.config()
	if err != nil {
		return err
	}
	// Closing a terminal sends a hang-up, often twice, and on Windows a SIGTERM. Only a second Ctrl-C cuts the last save short.
	endings := []os.Signal{syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		endings = append(endings, syscall.SIGHUP)
	}
	ctx, stop := signal.NotifyContext(ctx, endings...)
	defer stop()
	p.queueOutput()
	log := console.NewLogger(p.stderr, c.Log.Level)
	server := debugger.New(p.dir)
	defer server.Close()
	s, err := shard.NewGroup(shard.Options{
		Dir: p.dir, Config: c, Log: log, Modules: p.Modules, Lua: p.Lua, Content: p.Content,
		AdminPassword: os.Getenv(adminPasswordVariable), PasswordCost: account.StandardCost(), Watch: true,
		Debugger: p.debug.scripts(server),
	})
	if err != nil {
		return err
	}
	if err := p.openDebugger(ctx, server, s.WhyPublic); err != nil {
		return err
	}
	if err := s.Start(p.greet); err != nil {
		return err
	}
	p.noteOldFiles(log, append([]string{p.dir}, c.Cluster.Also...)...)
	if p.stdin != nil {
		go console.Serve(p.stdin, p.stdout, s.Type) // a read cannot be interrupted, so it ends with the process
	}
	select {
	case <-ctx.Done():
	case <-s.ShutdownAsked():
	}
	log.Info("stopping")
	server.Close() // or a breakpoint could hold up the last save
	if err := s.Stop(); err != nil {
		return err
	}
	log.Info("stopped")
	return nil
}

// queueOutput lets the shard go on whatever becomes of those who read its output.
func (p *program) queueOutput() {
	signal.Ignore(syscall.SIGPIPE) // or writing to a closed pipe would end the process
	p.stdout, p.stderr = console.NewQueue(p.stdout), console.NewQueue(p.stderr)
}

func (p *program) flushOutput() {
	for _, out := range []io.Writer{p.stdout, p.stderr} {
		if queue, ok := out.(*console.Queue); ok {
			queue.Flush()
		}
	}
}

func (p *program) greet(g shard.Greeting) {
	text := fmt.Sprintf("%s is running. Type help for commands; Ctrl-C stops it.\n", g.Name)
	if g.Also != "" {
		text = fmt.Sprintf("%s is running too. Type @%s before a command for it.\n", g.Name, g.Also)
	}
	scheme := "http"
	if g.TLS {
		scheme = "https"
	}
	text += fmt.Sprintf("  Browser    %s://%s/\n  ClassicUO  %s\n  syncnet    %s\n", scheme, dialable(g.HTTP), dialable(g.UO), dialable(g.Sync))
	text += fmt.Sprintf("  Admin      %s://%s/admin\n", scheme, dialable(g.HTTP))
	if g.Hub != "" {
		text += fmt.Sprintf("  Hub        nats://%s\n", dialable(g.Hub))
	}
	if g.AdminPassword != "" {
		text += fmt.Sprintf("  Log in as admin with the password %s\n  It is shown only this once.\n", g.AdminPassword)
	}
	fmt.Fprint(p.stdout, text)
}

// dialable turns "every address" into one that the owner can click.
func dialable(address string) string {
	if host, port, err := net.SplitHostPort(address); err == nil && (host == "" || net.ParseIP(host).IsUnspecified()) {
		return net.JoinHostPort("127.0.0.1", port)
	}
	return address
}
