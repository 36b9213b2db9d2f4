package shard

import (
	"cmp"

	"moongate/host/internal/save/audit"
	"moongate/host/world"
)

func (c control) BeginAudit(by *world.Session, action, detail string) func(world.CommandOutcome) {
	s := c.shard
	finish := s.audit.Begin(audit.Entry{
		Time: s.now(), Account: by.Operator(), Role: by.Role().String(), Address: s.sessions.Address(by.ID()), Action: action, Detail: detail,
	})
	return func(o world.CommandOutcome) { finish(o.Target, cmp.Or(o.Refusal, audit.OK)) }
}

// BeginAudit writes to the log, where a test can read it.
func (o offline) BeginAudit(by *world.Session, action, detail string) func(world.CommandOutcome) {
	return func(outcome world.CommandOutcome) {
		o.shard.log.Info("audit: " + by.Operator() + " | " + action + " | " + outcome.Target + " | " + detail + " | " + cmp.Or(outcome.Refusal, audit.OK))
	}
}

func (s *Shard) auditFailed(err error) { s.log.Error("The audit log cannot be kept. " + err.Error()) }
