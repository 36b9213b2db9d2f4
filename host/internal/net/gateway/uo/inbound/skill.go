package inbound

import (
	"strconv"
	"strings"

	"moongate/host/internal/net/intent"
	wire "moongate/host/wire/uo"
	"moongate/host/world"
)

//moongate:packet 0x12
func (g *game) textCommand() {
	p := new(wire.TextCommand)
	if !g.read(p) {
		return
	}
	word, _, _ := strings.Cut(p.Argument, " ")
	switch number, err := strconv.ParseUint(word, 10, 16); {
	case !wire.HostReads(p.ID(), int(p.Kind)):
		g.passOn(g.frame)
	case p.Kind == wire.CommandOpenDoor:
		g.sink(intent.OpenDoor{})
	case err != nil:
	case p.Kind == wire.CommandUseSkill:
		g.sink(intent.UseSkill{Number: int(number)})
	case p.Kind == wire.CommandCast || p.Kind == wire.CommandCastFromBook:
		g.sink(intent.Cast{Number: int(number)})
	}
}

//moongate:packet 0x3A
func (g *game) lockSkill() {
	if p := new(wire.LockSkill); g.read(p) {
		g.sink(intent.LockSkill{Number: int(p.Number), Lock: world.SkillLock(p.Lock)})
	}
}

func (g *game) cast() {
	if p := new(wire.Cast); g.read(p) {
		g.sink(intent.Cast{Number: int(p.Number)})
	}
}
