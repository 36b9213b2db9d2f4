package console

import (
	"errors"
	"log/slog"
	"slices"
	"strings"
	"sync"
	"unicode"

	"moongate/host/internal/shard/tick"
	"moongate/host/script"
	"moongate/host/world"
)

// Commands runs command lines for the terminal and the HTTP API.
type Commands struct {
	Loop    *tick.Loop
	World   *world.World
	Scripts *script.Runtime
	Log     *slog.Logger
	// Audit is bindings.Audit's BeginAudit, for Lua that is typed at the terminal.
	Audit func(by *world.Session, action, detail string) func(world.CommandOutcome)
}

// Operator is somebody who runs commands from outside the game, with no character.
type Operator struct {
	Name   string // for the log
	Role   world.Role
	Client string // what scripts see as session.client
	Remote bool   // on another computer, or behind a proxy
	Quiet  bool   // as for a world.Command
}

func (o Operator) session(hear func(string)) *world.Session {
	s := world.ConsoleSession(o.Client, o.Name, o.Role, hear)
	s.Remote = o.Remote
	return s
}

// unprefixed drops the character that players type before a command.
func unprefixed(line string) string {
	line = strings.TrimLeftFunc(line, unicode.IsSpace)
	if line != "" && strings.ContainsRune(".[/", rune(line[0])) {
		return line[1:]
	}
	return line
}

// Run is a command that has started.
type Run struct {
	// Outcome gets one value once the command has ended, waits included: nil, or why it was refused or failed.
	Outcome chan error
	// Result is valid once Outcome has its value.
	Result world.CommandOutcome

	mu      sync.Mutex
	replies []string // nil once detached
}

// Detach returns the replies so far. The command may go on, and its later replies are dropped.
func (r *Run) Detach() (replies []string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	replies, r.replies = r.replies, nil
	return replies
}

func (r *Run) hear(line string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.replies != nil {
		r.replies = append(r.replies, line)
	}
}

// Start runs a command line, with or without its prefix. The caller audits it. The world's goroutine must not call it.
func (c Commands) Start(who Operator, line string) (*Run, error) {
	run := &Run{Outcome: make(chan error, 1), replies: []string{}}
	e := world.Command{Session: who.session(run.hear), Line: line, Audited: true, Quiet: who.Quiet, Done: func(o world.CommandOutcome) {
		if run.Result = o; o.Refusal == "" {
			run.Outcome <- nil
		} else {
			run.Outcome <- errors.New(o.Refusal)
		}
	}}
	if !c.Loop.Call(func() { c.command(e) }) {
		return nil, tick.ErrStopped
	}
	return run, nil
}

func (c Commands) command(e world.Command) {
	defer c.World.Ledger().SetActor(c.World.Ledger().SetActor(e.Session))
	e.Line = strings.TrimSpace(unprefixed(e.Line))
	world.Emit(c.World.Bus(), &e)
}

// Complete lists the ways to finish a command line. The world's goroutine must not call it.
func (c Commands) Complete(who Operator, line string) []world.CompletionOption {
	e := &world.Completion{Session: who.session(func(string) {}), Line: unprefixed(line)}
	if !c.Loop.Call(func() { world.Emit(c.World.Bus(), e) }) {
		return nil
	}
	return e.Options
}

// Type runs a line from the shard's own terminal, as an admin: a command, or else Lua. Whoever is there can edit
// the scripts anyway, so Lua needs no cheats. reply and done are called on the world's goroutine.
func (c Commands) Type(line string, reply func(string), done func()) {
	session := Operator{Name: "(terminal)", Role: world.RoleAdmin, Client: "terminal"}.session(reply)
	c.Loop.Post(func() {
		code, isLua := c.luaIn(line)
		if !isLua {
			c.command(world.Command{Session: session, Line: line, Done: func(world.CommandOutcome) { done() }})
			return
		}
		c.Log.Info("command", "account", session.Operator(), "line", line, "outcome", "run as Lua")
		record := c.Audit(session, "run-lua", code)
		c.Scripts.Interact(code, nil, reply, func(err error) {
			var outcome world.CommandOutcome
			if err != nil {
				outcome.Refusal = err.Error()
			}
			record(outcome)
			done()
		})
	})
}

// luaIn takes a lone word for a command even if there is none, so that a misspelt one gets a suggestion.
func (c Commands) luaIn(line string) (code string, isLua bool) {
	word, rest, _ := strings.Cut(unprefixed(line), " ")
	switch word = strings.ToLower(word); {
	case word == "lua" && rest != "":
		return rest, true
	case unprefixed(line) != line, slices.Contains(c.Scripts.Names("command"), word):
		return "", false
	}
	return line, strings.ContainsFunc(line, func(r rune) bool { return !unicode.IsLetter(r) })
}
