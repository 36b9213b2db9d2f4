package luatest

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"strings"
	"time"

	"moongate/host/diag"
	"moongate/host/internal/shard"
	"moongate/host/script"
	"moongate/host/world"
)

// RunScript runs one file in a fresh headless world with the game loaded, until it and the one-shot
// timers that it started have ended, or anything fails. Waiting takes no real time.
func RunScript(ctx context.Context, files shard.Options, source script.Source, out io.Writer) error {
	log := files.Log
	files.Log = slog.New(slog.DiscardHandler) // which folders were read is noise here
	game, problems := shard.ReadGame(files)
	if game == nil {
		return problems
	}
	var failed []error
	say := func(line string) { log.Info(line) } // what the game prints as it loads is not the script's output
	h, problems := game.Start(shard.HeadlessOptions{
		Seed: files.Config.World.Seed, Cheats: files.Config.Network.AllowDebugCommands, Log: log, Epoch: time.Now(),
		Print: func(line string) { say(line) }, Notice: func(world.Posted) {},
		Report: func(f script.Failure) {
			if !f.Advice {
				failed = append(failed, errors.New(Failure{Problem: f.Problem, Traceback: f.Traceback}.Text()))
			}
		},
	})
	if h == nil {
		return problems
	}
	defer h.Scripts.Close()
	say = func(line string) { fmt.Fprintln(out, line) }
	busy, err := h.Scripts.Run(source)
	if err != nil {
		return err
	}
	for h.Settle(); len(failed) == 0 && busy(); h.Tick() {
		if ctx.Err() != nil {
			return diag.Problem{File: source.Name, Message: "interrupted"}
		} else if h.World.Now() > maxWorldTime {
			return stillWaiting(source.Name, 0)
		}
	}
	return errors.Join(failed...)
}

// Text is the problem, and then the calls that led to it.
func (f Failure) Text() string {
	text := f.Problem.String()
	if _, callers, ok := strings.Cut(strings.TrimSpace(f.Traceback), "\n"); ok {
		text += "\n  from " + strings.ReplaceAll(callers, "\n", "\n  from ")
	}
	return text
}
