package shard

import (
	"moongate/host/internal/save/audit"
	"moongate/host/world"
)

// ChangeSetting goes in the audit log wherever it was asked from, since it changes the game for everyone.
func (c control) ChangeSetting(by *world.Session, name string, value *string, done func(error)) {
	s := c.shard
	entry := audit.Entry{Time: s.now(), Account: "(script)", Action: "resetSetting", Target: name, Outcome: audit.OK}
	if by != nil {
		entry.Account, entry.Role = by.Operator(), by.Role().String()
	}
	if value != nil {
		entry.Action, entry.Detail = "setSetting", *value
	}
	s.reloads.ChangeSetting(name, value, func(failure error) {
		if failure != nil {
			entry.Outcome = failure.Error()
		}
		s.log.Info(entry.Action, "account", entry.Account, "setting", name, "outcome", entry.Outcome)
		if err := s.audit.Add(&entry); err != nil {
			s.auditFailed(err)
		}
		s.loop.Post(func() { done(failure) })
	})
}
