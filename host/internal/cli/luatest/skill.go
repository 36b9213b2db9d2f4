package luatest

import (
	"moongate/host/internal/net/intent"
	"moongate/host/script"
)

// cast asks for a spell by its number, as an Ultima Online client does, and returns the lines that it then reads.
//
//moongate:method TestPlayer.cast
func (p *player) cast(c *script.Call, number int) (*script.Wait[[]string], error) {
	return p.act(c, intent.Cast{Number: number})
}

// useSkill presses the button of the skill with that number, and returns the lines that it then reads.
//
//moongate:method TestPlayer.use_skill
func (p *player) useSkill(c *script.Call, number int) (*script.Wait[[]string], error) {
	return p.act(c, intent.UseSkill{Number: number})
}

// shownSkill returns the points that its skills window has for the skill with that number.
//
//moongate:method TestPlayer.shown_skill
func (p *player) shownSkill(c *script.Call, number uint8) *script.Wait[float64] {
	return request(p.run, c, func() float64 { return float64(p.skills[number]) / 10 })
}

// spellbook lists the numbers of the spells in the book that it last opened.
//
//moongate:get TestPlayer.spellbook
func (p *player) spellbook() []int { return p.book.Numbers() }
