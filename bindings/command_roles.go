package bindings

import (
	"fmt"
	"strings"

	"moongate/host/script"
	"moongate/host/service/names"
	"moongate/host/world"
)

const (
	commandChangeKind = "command change"
	commandRoleKind   = "command role"
)

func parseRole(name string) (world.Role, error) {
	role, ok := world.ParseRole(name)
	if !ok {
		return role, fmt.Errorf("there is no role %q; the roles are %s", name, strings.Join(world.RoleNames(), ", "))
	}
	return role, nil
}

// commandChange is who may use a command.
type commandChange struct {
	Role  script.Opt[string]
	Cheat script.Opt[bool]
}

// changedCommand stands in for the command that it was made from, and not for another that replaces that.
type changedCommand struct {
	from *registeredCommand
	to   registeredCommand
}

// change alters who may use a command that has been registered. It does nothing if there is none, or if a script has
// replaced the command with one of its own.
//
//moongate:func change
func (m *commandModule) change(c *script.Call, name string, change commandChange) (err error) {
	from, found := script.Lookup[*registeredCommand](m.Scripts, commandKind, names.Fold(name))
	if !found || from.Override {
		return nil
	}
	to := m.changed(from)
	to.Cheat = change.Cheat.Or(to.Cheat)
	if to.role, err = parseRole(change.Role.Or(to.role.String())); err != nil {
		return err
	}
	_, again := script.Lookup[changedCommand](m.Scripts, commandChangeKind, from.Name)
	return script.DefineOrReplace(c, commandChangeKind, from.Name, changedCommand{from, to}, again)
}

// setRole is the owner's word on the lowest role that may use a command, whichever file registers or changes it, before or after.
// A cheat stays one, and still needs the role gm.
//
//moongate:func set_role
func (*commandModule) setRole(c *script.Call, name, role string) error {
	rank, err := parseRole(role)
	if err != nil {
		return err
	}
	return script.Define(c, commandRoleKind, names.Fold(name), rank)
}

func (m *commandModule) changed(cmd *registeredCommand) registeredCommand {
	if change, _ := script.Lookup[changedCommand](m.Scripts, commandChangeKind, cmd.Name); change.from == cmd {
		return change.to
	}
	return *cmd
}

// find returns a command with the role that is in force, or nil.
func (m *commandModule) find(name string) *registeredCommand {
	registered, found := script.Lookup[*registeredCommand](m.Scripts, commandKind, names.Fold(name))
	if !found {
		return nil
	}
	cmd := m.changed(registered)
	cmd.forStaff = cmd.role.IsStaff()
	if role, set := script.Lookup[world.Role](m.Scripts, commandRoleKind, cmd.Name); set {
		cmd.role = role
	}
	if cmd.Cheat {
		cmd.role = max(cmd.role, world.RoleGM)
	}
	cmd.forStaff = cmd.forStaff || cmd.role.IsStaff()
	return &cmd
}
