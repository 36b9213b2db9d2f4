package bindings

import (
	"fmt"
	"math"

	"moongate/host/script"
	"moongate/host/world"
)

// skillsRequest happens when an Ultima Online client asks for its skills. Its window opens on Mobile:show_skills.
//
//moongate:event skills_request
type skillsRequest = world.SkillsRequest

// skillRequest happens when an Ultima Online client asks to use the skill of that number, which may be any.
//
//moongate:event skill_request
type skillRequest = world.SkillRequest

// skillLockRequest happens when an Ultima Online client turns the arrow beside the skill of that number, which may be any.
//
//moongate:event skill_lock_request
type skillLockRequest = world.SkillLockRequest

// castRequest happens when an Ultima Online client asks to cast the spell of that number, which may be any.
//
//moongate:event cast_request
type castRequest = world.CastRequest

// skillRow is one skill in a client's window.
type skillRow struct {
	Number uint8              // Ultima Online's, from 0.
	Value  float64            // In points, shown to a tenth.
	Cap    float64            // The most that it can be.
	Lock   script.Opt[string] // One of "up" (the default), "down" and "locked".
}

func (r skillRow) skill() (world.Skill, error) {
	const most = math.MaxUint16 / 10
	if !(r.Value >= 0 && r.Value <= most && r.Cap >= 0 && r.Cap <= most) {
		return world.Skill{}, fmt.Errorf("a skill's value and cap must be from 0 to %d, got %v and %v", most, r.Value, r.Cap)
	}
	for lock := range world.SkillLocked + 1 {
		if lock.String() == r.Lock.Or("up") {
			return world.Skill{Number: uint16(r.Number), Value: uint16(math.Round(r.Value * 10)), Cap: uint16(math.Round(r.Cap * 10)), Lock: lock}, nil
		}
	}
	return world.Skill{}, fmt.Errorf("there is no lock %q; choose from up, down, locked", r.Lock.Value)
}

// showSkills fills an Ultima Online client's skills window.
//
//moongate:method Mobile.show_skills
func (m *mobileModule) showSkills(player *world.Mobile, rows []skillRow) error {
	shown := &world.SkillsShown{Skills: make([]world.Skill, len(rows))}
	for i, row := range rows {
		var err error
		if shown.Skills[i], err = row.skill(); err != nil {
			return err
		}
	}
	m.World.Post(player.Session(), shown)
	return nil
}

// showSkill changes one row of that window. The client announces a new value by itself.
//
//moongate:method Mobile.show_skill
func (m *mobileModule) showSkill(player *world.Mobile, row skillRow) error {
	skill, err := row.skill()
	if err == nil {
		m.World.Post(player.Session(), (*world.SkillChanged)(&skill))
	}
	return err
}

// showSpellbook has an Ultima Online client open an item that it sees as a book with those spells. Their numbers are among
// the 64 from first (default 1, for magery). The item's graphic decides the school.
//
//moongate:method Mobile.show_spellbook
func (m *mobileModule) showSpellbook(player *world.Mobile, book *world.Item, numbers []int, first script.Opt[uint16]) error {
	shown := &world.SpellbookShown{Book: book, First: first.Or(1)}
	for _, number := range numbers {
		page := number - int(shown.First)
		if page < 0 || page >= world.BookSize {
			return fmt.Errorf("this book holds the spells from %d to %d, got %d", shown.First, int(shown.First)+world.BookSize-1, number)
		}
		shown.Spells |= 1 << page
	}
	m.World.Post(player.Session(), shown)
	return nil
}
