package bot

import (
	"moongate/host/internal/net/intent"
	"moongate/host/wire/uo"
	"moongate/host/world"
)

// Arts is what an Ultima Online client's windows show of skills and spells. A syncnet client has panels instead,
// and commands in place of the requests here.
type Arts struct {
	Skills    map[int]world.Skill // by number
	Spellbook []int               // the numbers of the spells in the book last opened
}

// AskSkills opens the skills window.
func (b *Bot) AskSkills() error { return b.do(intent.AskSkills{}) }

// UseSkill presses a skill's button.
func (b *Bot) UseSkill(number int) error { return b.do(intent.UseSkill{Number: number}) }

// LockSkill turns the arrow beside a skill.
func (b *Bot) LockSkill(number int, lock world.SkillLock) error {
	return b.do(intent.LockSkill{Number: number, Lock: lock})
}

// Cast asks for a spell.
func (b *Bot) Cast(number int) error { return b.do(intent.Cast{Number: number}) }

func (v *View) uoSkills(p *uo.Skills) {
	if p.Whole || v.Skills == nil {
		v.Skills = map[int]world.Skill{}
	}
	for _, s := range p.Skills {
		v.Skills[int(s.Number)] = world.Skill{Number: s.Number, Value: s.Value, Cap: s.Cap, Lock: world.SkillLock(s.Lock)}
	}
}

func (v *View) uoSpellbook(p *uo.Spellbook) {
	v.Spellbook = (&world.SpellbookShown{First: p.First, Spells: p.Spells}).Numbers()
}
