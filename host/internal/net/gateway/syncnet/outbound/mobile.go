package outbound

import (
	"math"

	"moongate/host/internal/net/view"
	"moongate/host/pack"
	wire "moongate/host/wire/syncnet"
	"moongate/host/world"
)

func (e *encoder) mobile(n *view.ShowMobile) offset {
	m := n.Mobile
	worn := vector(e, m.Equipment(), func(it *world.Item) offset {
		// Every viewer gets these bytes, so a bank box and what only staff may see stay out.
		if it.Location().Layer > pack.LayerMount || it.Is(world.Invisible) {
			return 0
		}
		return e.item(it)
	})
	b, name, template := e.b, e.text(m.Name()), e.text(m.Template().ID)
	var fullName offset
	if full := m.FullName(); full != m.Name() {
		fullName = e.text(full)
	}
	wire.MobileStart(b)
	wire.MobileAddFullName(b, fullName)
	wire.MobileAddSerial(b, uint32(m.Serial()))
	wire.MobileAddName(b, name)
	wire.MobileAddTemplate(b, template)
	wire.MobileAddWorn(b, worn)
	wire.MobileAddAt(b, e.point(m.Position()))
	wire.MobileAddBody(b, m.Body())
	wire.MobileAddHue(b, m.Hue())
	wire.MobileAddFlags(b, flagIf(m.IsPlayer(), wire.MobileFlagsPlayer)|
		flagIf(m.Is(world.Female), wire.MobileFlagsFemale)|
		flagIf(m.Is(world.Hidden|world.Concealed), wire.MobileFlagsHidden)|
		flagIf(m.Is(world.Frozen), wire.MobileFlagsFrozen)|
		flagIf(m.Is(world.WarMode), wire.MobileFlagsWarMode)|
		flagIf(m.Is(world.Dead), wire.MobileFlagsDead)|
		flagIf(m.Is(world.Poisoned), wire.MobileFlagsPoisoned))
	wire.MobileAddFacing(b, wire.Direction(m.Facing()))
	wire.MobileAddNotoriety(b, wire.Notoriety(n.Notoriety))
	wire.MobileAddHealth(b, health(m))
	wire.MobileAddPace(b, uint16(m.Stat(world.Pace)))
	wire.MobileAddMoves(b, uint8(m.Moves()))
	return wire.MobileEnd(b)
}

// health rounds up, so that the living never show an empty bar.
func health(m *world.Mobile) uint8 {
	return uint8(math.Ceil(100 * float64(m.Stat(world.Hits)) / float64(max(m.Stat(world.MaxHits), 1))))
}

func (e *encoder) status(n *view.Status) offset {
	b := e.b
	stat := func(s world.Stat) int32 { return int32(n.Mobile.Stat(s)) }
	wire.StatusStart(b)
	wire.StatusAddHits(b, stat(world.Hits))
	wire.StatusAddMaxHits(b, stat(world.MaxHits))
	wire.StatusAddMana(b, stat(world.Mana))
	wire.StatusAddMaxMana(b, stat(world.MaxMana))
	wire.StatusAddStamina(b, stat(world.Stamina))
	wire.StatusAddMaxStamina(b, stat(world.MaxStamina))
	wire.StatusAddStrength(b, stat(world.Strength))
	wire.StatusAddDexterity(b, stat(world.Dexterity))
	wire.StatusAddIntelligence(b, stat(world.Intelligence))
	wire.StatusAddLevel(b, stat(world.Level))
	wire.StatusAddExp(b, stat(world.Exp))
	wire.StatusAddAttack(b, stat(world.Attack))
	wire.StatusAddDefense(b, stat(world.Defense))
	wire.StatusAddGold(b, int32(min(n.Gold, math.MaxInt32)))
	wire.StatusAddWeight(b, int32(min(n.Weight, math.MaxInt32)))
	wire.StatusAddArmor(b, stat(world.Armor))
	wire.StatusAddMinDamage(b, stat(world.MinDamage))
	wire.StatusAddMaxDamage(b, stat(world.MaxDamage))
	wire.StatusAddMaxWeight(b, stat(world.MaxWeight))
	wire.StatusAddStatCap(b, stat(world.StatCap))
	wire.StatusAddFollowers(b, stat(world.Followers))
	wire.StatusAddMaxFollowers(b, stat(world.MaxFollowers))
	return wire.StatusEnd(b)
}

func (e *encoder) paperdoll(n *world.Paperdoll) offset {
	name := e.text(n.Title)
	wire.PaperdollStart(e.b)
	wire.PaperdollAddSerial(e.b, uint32(n.Mobile.Serial()))
	wire.PaperdollAddName(e.b, name)
	wire.PaperdollAddOwn(e.b, n.Own)
	return wire.PaperdollEnd(e.b)
}
