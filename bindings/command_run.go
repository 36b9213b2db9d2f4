package bindings

import (
	"cmp"
	"errors"
	"strings"

	"moongate/host/diag"
	"moongate/host/script"
	"moongate/host/service/command"
	"moongate/host/service/names"
	"moongate/host/service/phrase"
	"moongate/host/world"
)

// maxCompletions keeps an answer small however many templates there are.
const maxCompletions = 50

//moongate:listener
func (m *commandModule) dispatch(e *world.Command) {
	m.start(e, &commandContext{session: e.Session, player: e.Session.Mobile()})
}

func (m *commandModule) start(e *world.Command, ctx *commandContext) {
	s, rules := e.Session, m.World.Rules()
	log := func(outcome string) {
		character := ""
		if ctx.player != nil {
			character = ctx.player.Name()
		}
		if !e.Quiet {
			m.Log.Info("command", "account", s.Operator(), "character", character, "line", e.Line, "outcome", outcome)
		}
	}
	name, rest := command.NextWord(e.Line)
	cmd := m.find(name)
	done := m.track(e, ctx, cmd)
	switch {
	case cmd == nil:
		log("unknown")
		m.refuse(ctx, rules.Text(m.unknown(s, name)))
	case s.Role() < cmd.role:
		log("refused: needs the role " + cmd.role.String())
		m.refuse(ctx, rules.Text(m.unknown(s, name)))
		if !s.IsConsole() { // whose caller is shown the outcome
			ctx.outcome.Refusal = "That needs the role " + cmd.role.String() + "."
		}
	case !m.allows(s, cmd):
		log("refused: cheats are off")
		m.refuse(ctx, m.Shard.CheatRefusal(s))
	default:
		args, err := m.parser(ctx).Parse(cmd.Args, rest)
		if err != nil {
			log("bad arguments")
			m.refuse(ctx, rules.Text(err)+"\n"+rules.Text(phrase.Usage.With(cmd.usage())))
			break
		}
		log("run")
		for _, arg := range args {
			if player, ok := arg.(*world.Mobile); ok {
				ctx.outcome.Target = describeTarget(player)
			}
		}
		cmd.Run.Start(func(err error) {
			m.explain(ctx, err)
			done()
		}, append([]any{ctx}, args...)...)
		return
	}
	done()
}

// track returns what ends a command. Only staff's use of staff's commands is audited, so that no player can fill the log
// and nobody's whispers are in it.
func (m *commandModule) track(e *world.Command, ctx *commandContext, cmd *registeredCommand) (done func()) {
	s, record := e.Session, func(world.CommandOutcome) {}
	if !e.Audited && s.Role().IsStaff() && cmd != nil && cmd.forStaff {
		record = m.Audit.BeginAudit(s, "run-command", e.Line)
	}
	if s.Refusal = ""; ctx.subject != nil {
		ctx.outcome.Target = describeTarget(ctx.subject)
	}
	return func() {
		ctx.outcome.Refusal, s.Refusal = cmp.Or(ctx.outcome.Refusal, s.Refusal), ""
		if record(ctx.outcome); e.Done != nil {
			e.Done(ctx.outcome)
		}
	}
}

func (m *commandModule) parser(ctx *commandContext) command.Parser {
	return command.Parser{World: m.World, Session: ctx.session, Context: ctx, Subject: ctx.subject}
}

func (m *commandModule) explain(ctx *commandContext, err error) {
	// Staff in the world have just heard a reported failure, along with all the others.
	failure, _ := errors.AsType[script.Failure](err)
	heard := failure.Reported && ctx.player != nil && ctx.session.Role() >= world.RoleBuilder
	switch refusal, refused := errors.AsType[script.Refusal](err); {
	case err == nil:
	case refused:
		m.refuse(ctx, string(refusal))
	case ctx.session.Role().IsStaff() && !heard:
		m.refuse(ctx, "The command failed, and was undone: "+err.Error())
	default:
		m.refuse(ctx, m.World.Rules().Text(phrase.CommandFailed))
		ctx.outcome.Refusal = "The command failed: " + err.Error()
	}
}

// unknown is the same for a command above the caller's role, so that players cannot probe for staff's.
func (m *commandModule) unknown(s *world.Session, name string) phrase.Phrase {
	var names []string
	for _, info := range m.list(s) {
		names = append(names, info.Name)
	}
	if near := diag.Suggest(name, names); near != "" {
		return phrase.MisspeltCommand.With(near)
	}
	return phrase.UnknownCommand
}

//moongate:listener
func (m *commandModule) complete(e *world.Completion) {
	last := strings.LastIndexByte(e.Line, ' ') + 1
	before, typed := e.Line[:last], names.Fold(e.Line[last:])
	offer := func(word, help string) {
		if strings.HasPrefix(names.Fold(word), strings.TrimPrefix(typed, `"`)) && len(e.Options) < maxCompletions {
			if strings.Contains(word, " ") {
				word = `"` + word + `"`
			}
			e.Options = append(e.Options, world.CompletionOption{Line: before + word, Help: help})
		}
	}
	words := command.Words(before)
	if len(words) == 0 {
		for _, info := range m.list(e.Session) {
			offer(info.Name, info.Help)
		}
		return
	}
	if cmd := m.find(words[0]); m.allows(e.Session, cmd) && len(words) <= len(cmd.Args.Value) {
		choices, _ := m.parser(&commandContext{session: e.Session, player: e.Session.Mobile()}).Choices(cmd.Args.Value[len(words)-1])
		for _, choice := range choices {
			offer(choice, cmd.usage())
		}
	}
}
