package bindings

import (
	"strings"

	"moongate/host/script"
	"moongate/host/world"
)

// commandContext is who typed a command.
//
//moongate:type CommandContext
type commandContext struct {
	session *world.Session
	player  *world.Mobile // kept apart, since the session forgets it when it ends
	subject world.Entity
	replies *[]string // where they go in place of the session, under ctx:run
	outcome world.CommandOutcome
}

// player is their character. A console has none, and there reading this ends the command with an explanation;
// session.player is nil instead.
//
//moongate:get CommandContext.player
func (*commandModule) player(ctx *commandContext) (*world.Mobile, error) {
	if ctx.player == nil {
		return nil, script.Refusal("That command needs a character, so it works only in the game.")
	}
	return ctx.player, nil
}

//moongate:get CommandContext.session
func (*commandModule) session(ctx *commandContext) *world.Session { return ctx.session }

// reply sends them a chat line.
//
//moongate:method CommandContext.reply
func (m *commandModule) reply(ctx *commandContext, text string) {
	if ctx.replies == nil {
		tell(m.World, ctx.session, text, 0)
	} else {
		m.World.OnCommit(func() { *ctx.replies = append(*ctx.replies, text) })
	}
}

// refuse is reply for a command that did not do what was asked, so that the audit log has the text as its outcome.
//
//moongate:method CommandContext.refuse
func (m *commandModule) refuse(ctx *commandContext, text string) {
	ctx.outcome.Refusal = text
	m.reply(ctx, text)
}

// refusal is the text that refuse was last given, or "".
//
//moongate:get CommandContext.refusal
func (*commandModule) refusal(ctx *commandContext) string { return ctx.outcome.Refusal }

// cheats is whether they may cheat now, for a command of which only a part makes wealth or power.
//
//moongate:get CommandContext.cheats
func (m *commandModule) cheats(ctx *commandContext) bool {
	return ctx.session.Role() >= world.RoleGM && m.Shard.CheatRefusal(ctx.session) == ""
}

// subject is what ctx:run has given the command to act on, or nil.
//
//moongate:get CommandContext.subject
func (*commandModule) subject(ctx *commandContext) script.Opt[world.Entity] {
	return script.Opt[world.Entity]{Value: ctx.subject, Set: ctx.subject != nil}
}

// actsOn names the command's target in the audit log: an item, a mobile or a text. A player among its arguments is named already.
//
//moongate:method CommandContext.acts_on
func (*commandModule) actsOn(c *script.Call, ctx *commandContext, target script.Value) {
	ctx.outcome.Target = auditTarget(c, target)
}

// result gives plain data to a program that runs the command through the HTTP API.
//
//moongate:method CommandContext.result
func (*commandModule) result(c *script.Call, ctx *commandContext, data script.Value) (err error) {
	ctx.outcome.Data, err = encodeJSON(c, script.ToPlain(c, data, "the data"), maxJSON)
	return err
}

// commandResult is how a command went.
type commandResult struct {
	OK      bool
	Replies []string // What it replied, a refusal included. The caller has not been shown them.
}

// run waits while another command line runs for the same caller, with the usual checks and an audit entry of its own.
// A subject becomes its ctx.subject, and fills an argument that has the type "player" or the name "who".
//
//moongate:method CommandContext.run
func (m *commandModule) run(c *script.Call, ctx *commandContext, line string, subject script.Opt[world.Entity]) *script.Wait[commandResult] {
	wait, replies := script.Suspend[commandResult](c), new([]string)
	e := &world.Command{Session: ctx.session, Line: strings.TrimSpace(line), Done: func(o world.CommandOutcome) {
		m.World.OnCommit(func() { wait.Resume(commandResult{o.Refusal == "", *replies}) })
	}}
	m.World.OnCommit(func() {
		m.start(e, &commandContext{session: ctx.session, player: ctx.session.Mobile(), subject: subject.Value, replies: replies})
	})
	return wait
}
