package admin

import (
	"context"
	"encoding/json"
	"time"

	"moongate/host/internal/cli/console"
	"moongate/host/service/phrase"
	"moongate/host/world"
)

// CommandRequest is a line to run.
type CommandRequest struct {
	Line        string `json:"line" minLength:"1" maxLength:"2000" doc:"With or without its prefix."`
	WaitSeconds int    `json:"wait_seconds,omitempty" minimum:"1" maximum:"25" default:"10" doc:"How long to wait for a command that waits."`
}

// CommandResult is what a command said. A refusal is a reply too.
type CommandResult struct {
	Replies  []string        `json:"replies" nullable:"false"`
	Finished bool            `json:"finished" doc:"If false, the command goes on, and its later replies are dropped."`
	Error    string          `json:"error,omitempty" doc:"Why it was refused, or failed."`
	Data     json.RawMessage `json:"data,omitempty" doc:"What the command gave to ctx:result."`
}

// Completion is one way to finish a line.
type Completion struct {
	Line string `json:"line" doc:"The whole line, without a prefix."`
	Help string `json:"help"`
}

// Announcement is a line for everyone who is online.
type Announcement struct {
	Text string `json:"text" minLength:"1" maxLength:"200" pattern:"^[^\\x00-\\x1F\\x7F]*$" patternDescription:"one line of text"`
}

// Audience is who heard an announcement.
type Audience struct {
	Players int `json:"players" doc:"On this world. The other worlds get the line too."`
}

type commandInput struct{ Body CommandRequest }

type broadcastInput struct{ Body Announcement }

func (in *broadcastInput) audit() (target, detail string) { return "", in.Body.Text }

func (a *API) commandRoutes() {
	type partial struct {
		Line   string `query:"line" maxLength:"2000"`
		Paging        // q narrows the options further
	}
	route(a, op{id: "run-command", pattern: "POST /commands", role: world.RoleCounselor, summary: "Run a command with your role", unaudited: true}, a.runCommand)
	route(a, op{id: "complete-command", pattern: "GET /commands/complete", role: world.RoleCounselor, summary: "List the ways to finish a command line"},
		func(_ context.Context, who Caller, in *partial) (Page[Completion], error) {
			var all []Completion
			for _, o := range a.World.Commands.Complete(who.operator(), in.Line) {
				all = append(all, Completion(o))
			}
			return pageOf(all, in.Paging, func(c Completion) string { return c.Line }), nil
		})
	route(a, op{id: "broadcast", pattern: "POST /broadcast", role: world.RoleGM, summary: "Send a line to everyone who is online"}, a.broadcast)
}

func (c Caller) operator() console.Operator {
	return console.Operator{Name: c.Name, Role: c.Role, Client: "api", Remote: c.Remote}
}

const broadcastHue = 0x35

func (a *API) broadcast(_ context.Context, _ Caller, in *broadcastInput) (told Audience, err error) {
	if !a.World.Do(func(w *world.World) {
		line := w.Rules().Text(phrase.Broadcast.With(in.Body.Text))
		a.World.Publish("broadcast", line) // the other worlds' scripts show it
		for _, session := range w.Players() {
			w.Post(session, &world.Message{Text: line, Hue: broadcastHue})
			told.Players++
		}
	}) {
		return Audience{}, ErrUnavailable
	}
	return told, nil
}

func (a *API) runCommand(ctx context.Context, who Caller, in *commandInput) (result CommandResult, _ error) {
	about := &subject{detail: in.Body.Line} // the whole line, as in the shard's log
	finish, err := a.begin(who, "run-command", about)
	if err != nil {
		return result, err
	}
	ctx, cancel := context.WithTimeout(ctx, time.Duration(in.Body.WaitSeconds)*time.Second)
	defer cancel()
	run, err := a.World.Commands.Start(who.operator(), in.Body.Line)
	if err != nil {
		finish(err)
		return result, err
	}
	result.Finished, _ = a.finishWhenEnded(ctx, run.Outcome, func(failure error) {
		about.target = run.Result.Target
		finish(failure)
	})
	if result.Finished {
		result.Error, result.Data = run.Result.Refusal, json.RawMessage(run.Result.Data)
	}
	result.Replies = run.Detach()
	return result, nil
}
