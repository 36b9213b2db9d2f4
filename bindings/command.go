package bindings

import (
	"cmp"
	"fmt"
	"log/slog"
	"slices"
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
	Audit   Audit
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
	// Examples are lines for .help to show, without their prefix.
	Examples []string
	// Role is the lowest that may use it. The default is "gm".
	Role string `type:"\"player\"|\"counselor\"|\"builder\"|\"gm\"|\"admin\""`
	// Cheat makes it need network.allow_debug_commands and at least the gm role.
	Cheat bool
	// Picks says that it acts on ctx.subject, where there is one, in place of asking for a pick.
	Picks bool
	// Args are checked, converted and passed to run in order. Without this field, run gets each word as a string.
	Args script.Opt[[]command.Arg]
	Run  *script.Func `lua:"run,required" type:"fun(ctx: CommandContext, ...: any)"`
}

type registeredCommand struct {
	commandSpec
	role     world.Role
	forStaff bool // as it was written, or as the owner has it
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
	role, err := parseRole(cmp.Or(spec.Role, world.RoleGM.String()))
	if err != nil {
		return err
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
	return script.DefineOrReplace(c, commandKind, spec.Name, &registeredCommand{commandSpec: spec, role: role}, spec.Override)
}

func (cmd *registeredCommand) usage() string {
	words := []string{"." + cmd.Name}
	for _, arg := range cmd.Args.Value {
		words = append(words, arg.Usage())
	}
	return strings.Join(words, " ")
}

func (m *commandModule) allows(s *world.Session, cmd *registeredCommand) bool {
	return cmd != nil && s.Role() >= cmd.role && (!cmd.Cheat || m.Shard.CheatRefusal(s) == "")
}

// commandInfo describes a command.
type commandInfo struct {
	Name     string
	Usage    string // Such as ".item <template> [count]".
	Help     string
	Examples []string
	Role     string
	Cheat    bool
	// Subjects is what ctx:run can give it to act on: "anything", "players" or "".
	Subjects string
}

func (cmd *registeredCommand) info() commandInfo {
	info := commandInfo{cmd.Name, cmd.usage(), cmd.Help, cmd.Examples, cmd.role.String(), cmd.Cheat, ""}
	if cmd.Picks {
		info.Subjects = "anything"
	} else if slices.ContainsFunc(cmd.Args.Value, command.Arg.TakesSubject) {
		info.Subjects = "players"
	}
	return info
}

// list describes the commands that a session may use now, sorted by name.
//
//moongate:func list
func (m *commandModule) list(session *world.Session) (list []commandInfo) {
	for _, name := range m.Scripts.Names(commandKind) {
		if cmd := m.find(name); m.allows(session, cmd) {
			list = append(list, cmd.info())
		}
	}
	return list
}

// get describes one command. It returns nil if there is none, or if a session is given that may not use it now.
//
//moongate:func get
func (m *commandModule) get(name string, session script.Opt[*world.Session]) (info script.Opt[commandInfo]) {
	if cmd := m.find(name); cmd != nil && (!session.Set || m.allows(session.Value, cmd)) {
		return script.Some(cmd.info())
	}
	return info
}
