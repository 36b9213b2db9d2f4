package intent

import (
	"moongate/host/internal/session"
	"moongate/host/world"
)

// AskSkills asks for the player's own skills.
type AskSkills struct{}

// UseSkill asks to use a skill.
type UseSkill struct{ Number int }

// LockSkill turns the arrow beside a skill.
type LockSkill struct {
	Number int
	Lock   world.SkillLock
}

// Cast asks to cast a spell.
type Cast struct{ Number int }

func (AskSkills) phase() session.Phase { return session.Playing }

func (AskSkills) apply(p *Processor, c *client) {
	world.Emit(p.World.Bus(), &world.SkillsRequest{Player: c.Session.Mobile()})
}

func (UseSkill) phase() session.Phase { return session.Playing }

func (in UseSkill) apply(p *Processor, c *client) {
	world.Emit(p.World.Bus(), &world.SkillRequest{Player: c.Session.Mobile(), Number: in.Number})
}

func (LockSkill) phase() session.Phase { return session.Playing }

func (in LockSkill) apply(p *Processor, c *client) {
	if in.Lock <= world.SkillLocked {
		world.Emit(p.World.Bus(), &world.SkillLockRequest{Player: c.Session.Mobile(), Number: in.Number, Lock: in.Lock.String()})
	}
}

func (Cast) phase() session.Phase { return session.Playing }

func (in Cast) apply(p *Processor, c *client) {
	world.Emit(p.World.Bus(), &world.CastRequest{Player: c.Session.Mobile(), Number: in.Number})
}
