package cli

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"
)

// passwordFlag adds --password to a command. The result gets the password from there, the terminal or standard input.
func (p *program) passwordFlag(cmd *cobra.Command) func(context.Context) (string, error) {
	given := cmd.Flags().String("password", "", "the password, as `text` that other users of this computer may see (default: ask, or read standard input)")
	return func(ctx context.Context) (string, error) {
		if cmd.Flags().Changed("password") {
			return *given, nil
		}
		if file, ok := p.stdin.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
			return p.askPassword(ctx, int(file.Fd()))
		}
		line, err := bufio.NewReader(io.LimitReader(p.stdin, 4096)).ReadString('\n')
		if line == "" {
			return "", usageError{errors.New("no password: give one on standard input, or with --password")}
		} else if err != nil && !errors.Is(err, io.EOF) {
			return "", err
		}
		return strings.TrimRight(strings.TrimPrefix(line, "\uFEFF"), "\r\n"), nil // PowerShell may send both
	}
}

func (p *program) askPassword(ctx context.Context, terminal int) (string, error) {
	state, err := term.GetState(terminal)
	if err != nil {
		return "", err
	}
	defer term.Restore(terminal, state) // Ctrl-C must not leave the echo off
	var answers [2]string
	for i, prompt := range []string{"Password: ", "Again: "} {
		fmt.Fprint(p.stderr, prompt)
		typed := make(chan []byte, 1)
		go func() {
			text, _ := term.ReadPassword(terminal) // a failure is an empty password, which is refused
			typed <- text
		}()
		select {
		case text := <-typed:
			answers[i] = string(text)
			fmt.Fprintln(p.stderr)
		case <-ctx.Done():
			return "", errors.New("cancelled")
		}
	}
	if answers[0] != answers[1] {
		return "", errors.New("the two passwords differ, so nothing was changed")
	}
	return answers[0], nil
}
