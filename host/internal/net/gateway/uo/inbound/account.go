package inbound

import (
	"fmt"

	"moongate/host/internal/net/intent"
	wire "moongate/host/wire/uo"
	"moongate/host/world"
)

//moongate:packet 0x80
func (l *login) accountLogin() {
	if p := new(wire.AccountLogin); l.read(p) {
		l.sink(intent.Login{Account: p.Account, Password: p.Password})
	}
}

//moongate:packet 0xA0
func (l *login) selectServer() {
	if p := new(wire.SelectServer); l.read(p) {
		l.sink(intent.ChooseWorld{Index: int(p.Index)})
	}
}

//moongate:packet 0x73
func (l *login) ping() { l.echo() }

//moongate:packet 0x73
func (g *game) ping() { g.echo() }

// gameLogin does not check the password again: the key vouches for it.
//
//moongate:packet 0x91
func (g *game) gameLogin() {
	if p := new(wire.GameLogin); g.read(p) {
		g.sink(intent.Redeem{Key: p.Key, Account: p.Account})
	}
}

// clientVersion arrives before any of the packets whose length depends on the version.
//
//moongate:packet 0xBD
func (g *game) clientVersion() {
	if p := new(wire.ClientVersion); g.read(p) {
		var v wire.Version
		if parts, _ := fmt.Sscanf(p.Version, "%d.%d.%d.%d", &v[0], &v[1], &v[2], &v[3]); parts >= 3 {
			g.packets.Version = v
		}
	}
}

//moongate:packet 0x5D
func (g *game) playCharacter() {
	if p := new(wire.PlayCharacter); g.read(p) {
		g.sink(intent.Play{Index: int(p.Slot)})
	}
}

//moongate:packet 0x83
func (g *game) deleteCharacter() {
	if p := new(wire.DeleteCharacter); g.read(p) {
		g.sink(intent.DeleteCharacter{Index: int(p.Slot)})
	}
}

//moongate:packet 0xF8
func (g *game) createCharacter() {
	p := new(wire.CreateCharacter)
	if !g.read(p) {
		return
	}
	choices := world.Choices{
		Name: p.Name, Female: p.RaceAndSex%2 == 1, Race: "human", Profession: int(p.Profession),
		Strength: int(p.Strength), Dexterity: int(p.Dexterity), Intelligence: int(p.Intelligence),
		SkinHue: int(p.SkinHue), ShirtHue: int(p.ShirtHue), PantsHue: int(p.PantsHue),
		Hair: int(p.Hair), HairHue: int(p.HairHue), Beard: int(p.Beard), BeardHue: int(p.BeardHue),
		Skills: map[int]int{},
	}
	switch p.RaceAndSex / 2 {
	case 2:
		choices.Race = "elf"
	case 3:
		choices.Race = "gargoyle"
	}
	for _, skill := range p.Skills {
		if skill.Points > 0 {
			choices.Skills[int(skill.ID)] = int(skill.Points)
		}
	}
	g.sink(intent.CreateCharacter{Choices: choices})
}

//moongate:packet 0xD1
func (g *game) logout() { g.sink(intent.Logout{}) }
