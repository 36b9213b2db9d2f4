package bindings

import (
	"fmt"

	"moongate/host/script"
	"moongate/host/world"
)

// Audit is the log of what staff do.
type Audit interface {
	// BeginAudit records an action as unfinished, and returns what gives it its outcome. Neither waits for the disk.
	BeginAudit(by *world.Session, action, detail string) (finish func(world.CommandOutcome))
}

// auditEntry is something that staff have done.
type auditEntry struct {
	Action  string       `lua:"action,required"` // A word or two, such as "move-item".
	Target  script.Value `type:"Item|Mobile|string"`
	Detail  string
	Refusal string // Why it was not done, if it was not.
}

// audit records something that the session has done outside a command's own entry, as in a window or by dragging.
//
//moongate:method Session.audit
func (m *commandModule) audit(c *script.Call, by *world.Session, entry auditEntry) {
	outcome := world.CommandOutcome{Refusal: entry.Refusal}
	if entry.Target != nil {
		outcome.Target = auditTarget(c, entry.Target)
	}
	m.World.OnCommit(func() { m.Audit.BeginAudit(by, entry.Action, entry.Detail)(outcome) })
}

func auditTarget(c *script.Call, target script.Value) string {
	if serial, ok := script.ToPlain(c, target, "the target").(world.Serial); ok && serial != 0 {
		return describeTarget(script.ToEntity(c, target, "the target"))
	}
	return script.ToString[string](c, target, "the target")
}

// describeTarget names the account too, since names change and serials mean nothing after a wipe.
func describeTarget(e world.Entity) string {
	if it, ok := e.(*world.Item); ok {
		text := fmt.Sprintf("%s (0x%08X)", it.Name(), uint32(it.Serial()))
		if holder := it.Holder(); holder != nil {
			text += " of " + describeTarget(holder)
		}
		return text
	}
	m := e.(*world.Mobile)
	if a := m.Account(); a != nil {
		return fmt.Sprintf("%s (@%s)", m.Name(), a.Name())
	}
	return fmt.Sprintf("%s (0x%08X)", m.Name(), uint32(m.Serial()))
}
