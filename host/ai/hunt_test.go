package ai

import (
	"slices"
	"testing"

	"moongate/host/world"
)

func TestADetourMayOutlastTheSearch(t *testing.T) {
	f := newField(t, 100, slices.Repeat([]string{"#"}, 21)...)
	orc, player := f.spawn("orc", at(49, 60)), f.join(at(51, 60))
	f.ai.Provoke(orc, player)
	f.run(120)
	if f.ai.Target(orc) != player || orc.Position().Distance(player.Position()) != 1 {
		t.Errorf("the orc is at %v, after %v", orc.Position(), f.ai.Target(orc))
	}
}

func TestTheInvulnerableAreNotPrey(t *testing.T) {
	f := newField(t, 100)
	orc, staff, player := f.spawn("orc", at(5, 5)), f.join(at(6, 5)), f.join(at(9, 5))
	f.SetStat(staff, world.Notoriety, int(world.Invulnerable))
	f.run(2 * thinkInterval)
	if f.ai.Target(orc) != player {
		t.Errorf("the orc is after %v", f.ai.Target(orc))
	}
}
