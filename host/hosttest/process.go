package hosttest

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"moongate/host/hosttest/bot"
)

// Program is the real moongate executable, for what a shard inside the test cannot show: crashes, memory and processor time.
type Program struct {
	t    testing.TB
	path string
}

// Build compiles the program.
func Build(t testing.TB) Program {
	t.Helper()
	path, err := Compile(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	return ProgramAt(t, path)
}

// Compile builds the program into a folder, for tests that share one executable.
func Compile(dir string) (path string, err error) {
	path = filepath.Join(dir, "moongate.exe")
	if out, err := exec.Command("go", "build", "-buildvcs=false", "-ldflags=-w", "-o", path, "moongate").CombinedOutput(); err != nil {
		return "", fmt.Errorf("go build: %w\n%s", err, out)
	}
	return path, nil
}

// ProgramAt is the program that Compile made.
func ProgramAt(t testing.TB, path string) Program { return Program{t, path} }

// Path is where the executable is.
func (p Program) Path() string { return p.path }

// Run runs a command to its end, and returns all that it printed. It fails the test unless the status is 0.
func (p Program) Run(args ...string) string {
	p.t.Helper()
	out, err := exec.Command(p.path, args...).CombinedOutput()
	if err != nil {
		p.t.Fatalf("moongate %q: %v\n%s", args, err, out)
	}
	return string(out)
}

// Init makes a shard folder with the shipped game, and files written over it.
func (p Program) Init(files map[string]string) (dir string) {
	p.t.Helper()
	dir = filepath.Join(p.t.TempDir(), "shard")
	p.Run("init", dir)
	for name, text := range files {
		WriteFile(p.t, dir, name, text)
	}
	return dir
}

// WriteFile saves a file, by its path in a shard's folder.
func WriteFile(t testing.TB, dir, name, text string) {
	t.Helper()
	name = filepath.Join(dir, filepath.FromSlash(name))
	err := os.MkdirAll(filepath.Dir(name), 0o777)
	if err == nil {
		err = os.WriteFile(name, []byte(text), 0o666)
	}
	if err != nil {
		t.Fatal(err)
	}
}

// Process is a running Program. It is killed when its test ends.
type Process struct {
	t         testing.TB
	cmd       *exec.Cmd
	addresses map[bot.Protocol]string
	log       syncBuffer
}

// Launch runs the shard in a folder, on free loopback ports, and returns once it takes logins.
func (p Program) Launch(dir string, sets ...string) *Process {
	p.t.Helper()
	proc := &Process{t: p.t, cmd: exec.Command(p.path, runArguments(dir, sets)...), addresses: map[bot.Protocol]string{}}
	proc.cmd.Env, proc.cmd.Stderr = append(os.Environ(), "MOONGATE_ADMIN_PASSWORD="+Password), &proc.log
	out, err := proc.cmd.StdoutPipe()
	if err == nil {
		err = proc.cmd.Start()
	}
	if err != nil {
		p.t.Fatal(err)
	}
	p.t.Cleanup(proc.Kill)
	labels := map[string]bot.Protocol{"Browser": bot.WebSocket, "ClassicUO": bot.UO, "syncnet": bot.Sync}
	for lines := bufio.NewScanner(out); len(proc.addresses) < len(labels) && lines.Scan(); {
		if words := strings.Fields(lines.Text()); len(words) == 2 && labels[words[0]] != "" {
			proc.addresses[labels[words[0]]] = strings.TrimSuffix(strings.TrimPrefix(words[1], "http://"), "/")
		}
	}
	if len(proc.addresses) < len(labels) {
		proc.Kill()
		p.t.Fatalf("the shard did not start:\n%s", proc.Log())
	}
	return proc
}

// Refuse runs a shard that must fail to start, and returns all that it printed.
func (p Program) Refuse(dir string, sets ...string) string {
	p.t.Helper()
	ctx, cancel := context.WithTimeout(p.t.Context(), time.Minute)
	defer cancel()
	cmd := exec.CommandContext(ctx, p.path, runArguments(dir, sets)...)
	out, err := cmd.CombinedOutput()
	if cmd.ProcessState.ExitCode() != 1 {
		p.t.Fatalf("the shard should have failed with status 1, but ended with %v:\n%s", err, out)
	}
	return string(out)
}

func runArguments(dir string, sets []string) []string {
	args := []string{"--dir", dir}
	for _, set := range append(freePorts(), sets...) {
		args = append(args, "--set", set)
	}
	return args
}

func freePorts() []string {
	return []string{"network.uo=127.0.0.1:0", "network.sync=127.0.0.1:0", "network.http=127.0.0.1:0"}
}

// Address is the host:port for a protocol.
func (p *Process) Address(protocol bot.Protocol) string { return p.addresses[protocol] }

// Pid is the process's id.
func (p *Process) Pid() int { return p.cmd.Process.Pid }

// Log is all that the process has logged.
func (p *Process) Log() string { return p.log.String() }

// Kill ends the process with no warning.
func (p *Process) Kill() {
	_ = p.cmd.Process.Kill()
	_ = p.cmd.Wait()
}

// Stop is Ctrl-C. It fails the test unless the process then ends well.
func (p *Process) Stop() {
	p.t.Helper()
	err := p.cmd.Process.Signal(os.Interrupt)
	if err == nil {
		err = p.cmd.Wait()
	}
	if err != nil {
		p.t.Fatalf("stopping: %v\n%s", err, p.Log())
	}
}

// Join brings an account's character into the world, making both if need be.
func (p *Process) Join(protocol bot.Protocol, account string) *bot.Bot {
	p.t.Helper()
	b, err := bot.Dial(protocol, p.Address(protocol))
	if err == nil {
		p.t.Cleanup(func() { _ = b.Close() })
		err = b.Join(account, Password)
	}
	if err != nil {
		p.t.Fatalf("%s cannot join: %v", account, err)
	}
	return b
}

// Metrics reads /metrics. A key is a name with its labels, as Prometheus prints it.
func (p *Process) Metrics() map[string]float64 {
	p.t.Helper()
	response, err := http.Get("http://" + p.Address(bot.WebSocket) + "/metrics")
	if err != nil {
		p.t.Fatal(err)
	}
	defer response.Body.Close()
	text, _ := io.ReadAll(response.Body)
	metrics := map[string]float64{}
	for line := range strings.Lines(string(text)) {
		if cut := strings.LastIndexByte(line, ' '); cut > 0 && line[0] != '#' {
			metrics[line[:cut]], _ = strconv.ParseFloat(strings.TrimSpace(line[cut:]), 64)
		}
	}
	return metrics
}
