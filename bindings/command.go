package bindings

import (
	"cmp"
	"fmt"
	"log/slog"
	"strings"
	"unicode"

	"moongate/host/diag"
	"moongate/host/script"
	"moongate/host/service/command"
	"moongate/host/service/names"
	"moongate/host/world"
)

const commandKind = "command"

// commandModule is the one table from which commands are run, explained and completed.
//
//moongate:module command
type commandModule struct {
	World   *world.World
	Scripts *script.Runtime
	Shard   Shard
	Log     *slog.Logger
}

// commandSpec is one row of the table of commands.
type commandSpec struct {
	// Name is one word that starts with a letter. Players may type it in any case.
	Name string `lua:"name,required"`
	// Override replaces the command of that name.
	Override bool
	// Help is one sentence for .help and completion.
	Help string
	// Role is the lowest that may use it. The default is "gm".
	Role string `type:"\"player\"|\"counselor\"|\"builder\"|\"gm\"|\"admin\""`
	// Cheat makes it need network.allow_debug_commands and at least the gm role.
	Cheat bool
	// Args are checked, converted and passed to run in order. Without this field, run gets each word as a string.
	Args script.Opt[[]command.Arg]
	Run  *script.Func `lua:"run,required" type:"fun(ctx: CommandContext, ...: any)"`
}

type registeredCommand struct {
	commandSpec
	role world.Role
}

// register adds a command, until the next reload.
//
//moongate:func register
func (*commandModule) register(c *script.Call, spec commandSpec) error {
	spec.Name = names.Fold(spec.Name)
	if strings.IndexFunc(spec.Name, unicode.IsLetter) != 0 || strings.ContainsFunc(spec.Name, unicode.IsSpace) {
		return diag.Problem{
			Message: fmt.Sprintf("the name %q must be one word that starts with a letter", spec.Name),
			Hint:    "Leave out the prefix that players type.",
		}
	}
	role, ok := world.ParseRole(cmp.Or(spec.Role, world.RoleGM.String()))
	if !ok {
		return fmt.Errorf("there is no role %q; the roles are %s", spec.Role, strings.Join(world.RoleNames(), ", "))
	}
	if spec.Cheat {
		role = max(role, world.RoleGM)
	}
	if err := command.CheckArgs(spec.Args.Value); err != nil {
		return err
	}
	spec.Run.SetLabel("command ." + spec.Name)
	for _, arg := range spec.Args.Value {
		if arg.ChoicesFrom != nil {
			arg.ChoicesFrom.SetLabel("choices of ." + spec.Name)
		}
	}
	return script.DefineOrReplace(c, commandKind, spec.Name, &registeredCommand{spec, role}, spec.Override)
}

func (cmd *registeredCommand) usage() string {
	words := []string{"." + cmd.Name}
	for _, arg := range cmd.Args.Value {
		words = append(words, arg.Usage())
	}
	return strings.Join(words, " ")
}

func (m *commandModule) find(name string) *registeredCommand {
	cmd, _ := script.Lookup[*registeredCommand](m.Scripts, commandKind, names.Fold(name))
	return cmd
}

func (m *commandModule) allows(s *world.Session, cmd *registeredCommand) bool {
	return cmd != nil && s.Role() >= cmd.role && (!cmd.Cheat || m.Shard.CheatRefusal(s) == "")
}

// commandInfo describes a command.
type commandInfo struct {
	Name  string
	Usage string // Such as ".item <template> [count]".
	Help  string
	Role  string
	Cheat bool
}

// list describes the commands that a session may use now, sorted by name.
//
//moongate:func list
func (m *commandModule) list(session *world.Session) (list []commandInfo) {
	for _, name := range m.Scripts.Names(commandKind) {
		if cmd := m.find(name); m.allows(session, cmd) {
			list = append(list, commandInfo{name, cmd.usage(), cmd.Help, cmd.role.String(), cmd.Cheat})
		}
	}
	return list
}

// commandContext is who typed a command.
//
//moongate:type CommandContext
type commandContext struct {
	session *world.Session
	player  *world.Mobile // kept apart, since the session forgets it when it ends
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
func (m *commandModule) reply(ctx *commandContext, text string) { tell(m.World, ctx.session, text, 0) }

// refuse is reply for a command that did not do what was asked, so that the audit log has the text as its outcome.
//
//moongate:method CommandContext.refuse
func (m *commandModule) refuse(ctx *commandContext, text string) {
	ctx.session.Refusal = text
	m.reply(ctx, text)
}
