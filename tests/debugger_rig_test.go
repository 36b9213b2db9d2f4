package tests

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-dap"
)

// debugged is the real program, run with --debug.
type debugged struct {
	t            *testing.T
	dir, address string
	cmd          *exec.Cmd
	terminal     io.Writer
	output       *bufio.Scanner
}

func startDebugged(t *testing.T, dir, verb string, args ...string) *debugged {
	ctx, cancel := context.WithTimeout(context.Background(), 3*time.Minute)
	path, _ := buildOnce()
	d := &debugged{t: t, dir: dir, cmd: exec.CommandContext(ctx, path, append([]string{verb, "--debug", "--debug-port", "0", "--dir", dir,
		"--set", "network.uo=127.0.0.1:0", "--set", "network.sync=127.0.0.1:0", "--set", "network.http=127.0.0.1:0"}, args...)...)}
	output, _ := d.cmd.StdoutPipe()
	d.terminal, _ = d.cmd.StdinPipe()
	d.cmd.Stderr, d.output = d.cmd.Stdout, bufio.NewScanner(output)
	if err := d.cmd.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { cancel(); _ = d.cmd.Wait() })
	d.address = d.await("The debugger is listening on ")
	return d
}

// await reads the program's output up to a text, and returns the rest of that line.
func (d *debugged) await(text string) string {
	d.t.Helper()
	var seen []string
	for d.output.Scan() {
		if _, rest, found := strings.Cut(d.output.Text(), text); found {
			return rest
		}
		seen = append(seen, d.output.Text())
	}
	d.t.Fatalf("never printed %q, only:\n%s", text, strings.Join(seen, "\n"))
	return ""
}

func (d *debugged) typeLine(line string) { fmt.Fprintln(d.terminal, line) }

func (d *debugged) interrupt() {
	d.t.Helper()
	_ = d.cmd.Process.Signal(os.Interrupt)
	d.await("stopped")
	if err := d.cmd.Wait(); err != nil {
		d.t.Fatal(err)
	}
}

// editor is a client of the Debug Adapter Protocol. All that it gets must decode as the protocol's own types.
type editor struct {
	*debugged
	conn   net.Conn
	in     *bufio.Reader
	seq    int
	events []dap.Message
}

type arguments = map[string]any

func (d *debugged) dial() *editor {
	conn, err := net.Dial("tcp", d.address)
	if err != nil {
		d.t.Fatal(err)
	}
	d.t.Cleanup(func() { _ = conn.Close() })
	return &editor{debugged: d, conn: conn, in: bufio.NewReader(conn)}
}

func (d *debugged) attach() *editor {
	e := d.dial()
	ask[*dap.InitializeResponse](e, "initialize", arguments{"adapterID": "pwa-node", "linesStartAt1": true})
	awaitEvent[*dap.InitializedEvent](e)
	ask[*dap.AttachResponse](e, "attach", arguments{"type": "pwa-node", "debugServer": 4711, "source": true})
	return e
}

func (e *editor) read() dap.Message {
	e.t.Helper()
	m, err := dap.ReadProtocolMessage(e.in)
	if err != nil {
		e.t.Fatal(err)
	}
	return m
}

func ask[T dap.Message](e *editor, command string, args arguments) T {
	e.t.Helper()
	e.seq++
	content, _ := json.Marshal(arguments{"seq": e.seq, "type": "request", "command": command, "arguments": args})
	_ = dap.WriteBaseMessage(e.conn, content)
	for {
		m := e.read()
		if r, ok := m.(dap.ResponseMessage); !ok {
			e.events = append(e.events, m)
		} else if want, ok := m.(T); ok && r.GetResponse().RequestSeq == e.seq {
			return want
		} else {
			e.t.Fatalf("%s %v: got %+v", command, args, m)
		}
	}
}

func awaitEvent[T dap.Message](e *editor) T {
	e.t.Helper()
	for i := 0; ; i++ {
		if i == len(e.events) {
			e.events = append(e.events, e.read())
		}
		if want, ok := e.events[i].(T); ok {
			e.events = slices.Delete(e.events, i, i+1)
			return want
		}
	}
}

func (e *editor) same(got, want any) {
	e.t.Helper()
	if fmt.Sprint(got) != fmt.Sprint(want) {
		e.t.Fatalf("got  %v\nwant %v", got, want)
	}
}

func (e *editor) breakAt(file string, points ...dap.SourceBreakpoint) []dap.Breakpoint {
	e.t.Helper()
	source := dap.Source{Path: filepath.Join(e.dir, file)}
	return ask[*dap.SetBreakpointsResponse](e, "setBreakpoints", arguments{"source": source, "breakpoints": points}).Body.Breakpoints
}

// stopsAt waits for a stop, and compares its reason and the lines of its stack.
func (e *editor) stopsAt(reason string, lines ...int) []dap.StackFrame {
	e.t.Helper()
	stop := awaitEvent[*dap.StoppedEvent](e).Body
	frames := ask[*dap.StackTraceResponse](e, "stackTrace", arguments{"threadId": stop.ThreadId}).Body.StackFrames
	var got []int
	for _, f := range frames {
		got = append(got, f.Line)
	}
	e.same(fmt.Sprint(stop.Reason, got), fmt.Sprint(reason, lines))
	return frames
}

func (e *editor) resume(how string) *editor {
	e.t.Helper()
	if r := ask[dap.ResponseMessage](e, how, arguments{"threadId": 1}).GetResponse(); !r.Success {
		e.t.Fatal(r.Message)
	}
	return e
}

func (e *editor) evaluate(context, code string) dap.EvaluateResponseBody {
	e.t.Helper()
	return ask[*dap.EvaluateResponse](e, "evaluate", arguments{"expression": code, "frameId": 1, "context": context}).Body
}

func (e *editor) variables(reference int) (list []string) {
	e.t.Helper()
	for _, v := range ask[*dap.VariablesResponse](e, "variables", arguments{"variablesReference": reference}).Body.Variables {
		list = append(list, v.Name+"="+v.Value)
	}
	return list
}

// scope lists a frame's locals (0), upvalues (1) or globals (2).
func (e *editor) scope(frame dap.StackFrame, which int) []string {
	e.t.Helper()
	return e.variables(ask[*dap.ScopesResponse](e, "scopes", arguments{"frameId": frame.Id}).Body.Scopes[which].VariablesReference)
}
