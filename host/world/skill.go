package world

// The world keeps no skills or spells. It carries what clients with windows for them ask, and what the rules answer.

// SkillLock is the arrow beside a skill.
type SkillLock uint8

// The locks of a skill.
const (
	SkillUp SkillLock = iota
	SkillDown
	SkillLocked
)

// String is the lock's name in scripts.
func (l SkillLock) String() string { return [...]string{"up", "down", "locked"}[l] }

// SkillsRequest is emitted when a player's client asks for all their skills.
type SkillsRequest struct{ Player *Mobile }

// SkillRequest is emitted when a player asks to use a skill.
type SkillRequest struct {
	Player *Mobile
	Number int
}

// SkillLockRequest is emitted when a player turns the arrow beside a skill.
type SkillLockRequest struct {
	Player *Mobile
	Number int
	Lock   string // "up", "down" or "locked"
}

// CastRequest is emitted when a player asks to cast a spell.
type CastRequest struct {
	Player *Mobile
	Number int
}

// Skill is a row of the skills window. Value and Cap are in tenths.
type Skill struct {
	Number, Value, Cap uint16
	Lock               SkillLock
}

// SkillsShown fills the skills window.
type SkillsShown struct{ Skills []Skill }

// SkillChanged updates one row of it.
type SkillChanged Skill

// BookSize is how many spells a book can hold.
const BookSize = 64

// SpellbookShown opens an item as a spellbook. Bit n of Spells is the spell First+n.
type SpellbookShown struct {
	Book   *Item
	First  uint16
	Spells uint64
}

// Numbers lists the spells in the book, in order.
func (n *SpellbookShown) Numbers() []int {
	numbers := []int{}
	for i := range BookSize {
		if n.Spells>>i&1 != 0 {
			numbers = append(numbers, int(n.First)+i)
		}
	}
	return numbers
}
