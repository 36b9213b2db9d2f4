package cli

import (
	"bufio"
	"context"
	"io"
	"strings"
	"testing"
	"time"
)

func TestTheTerminalRunsCommandsAndLua(t *testing.T) {
	ctx, interrupt := context.WithTimeout(t.Context(), 2*time.Minute)
	defer interrupt()
	output, stdout := io.Pipe()
	p := testProgram(stdout, io.Discard)
	p.stdin = strings.NewReader(".save\nrelaod\nx = 40\nx + 2\nlua wait(0); print('woke')\nitme.get(1)\n")
	status := make(chan int, 1)
	args := append([]string{"--dir", t.TempDir(), "--set", "network.allow_debug_commands=false"}, anyPorts...)
	go func() {
		defer stdout.Close()
		status <- p.execute(ctx, args)
	}()
	wants := []string{"The world is saved.", "Unknown command. Did you mean .reload?", "42", "woke", `Did you mean "item"?`}
	for lines := bufio.NewScanner(output); lines.Scan(); {
		if len(wants) > 0 && strings.TrimSpace(lines.Text()) == wants[0] {
			if wants = wants[1:]; len(wants) == 0 {
				interrupt()
			}
		}
	}
	if got := <-status; got != exitOK || len(wants) > 0 {
		t.Errorf("status %d, and never saw %q", got, wants)
	}
}
