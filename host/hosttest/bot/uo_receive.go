package bot

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	"moongate/host/geo"
	"moongate/host/pack"
	"moongate/host/service/window"
	"moongate/host/wire/uo"
	"moongate/host/world"
)

// on decodes a packet and applies it.
func on[T any, P interface {
	*T
	uo.Packet
}](d *uoDriver, frame []byte, apply func(P)) error {
	p := P(new(T))
	if err := d.codec.Decode(frame, p); err != nil {
		return err
	}
	apply(p)
	return nil
}

func (d *uoDriver) receive(v *View, deadline time.Time) error {
	if err := d.conn.SetReadDeadline(deadline); err != nil {
		return err
	}
	frame, err := d.packets.Next()
	if err != nil {
		return err
	}
	switch frame[0] {
	case 0xA8:
		return on(d, frame, func(p *uo.ServerList) {
			v.Worlds = []string{}
			for _, server := range p.Servers {
				v.Worlds = append(v.Worlds, server.Name)
			}
		})
	case 0x8C:
		return on(d, frame, func(p *uo.Relay) {
			if v.ticket = p.Key; !v.IgnoreRelay {
				d.follow(p)
			}
		})
	case 0x82, 0x53, 0x85:
		v.refusal = fmt.Sprintf("packet 0x%02X with reason %d", frame[0], frame[1])
		return nil
	case 0xA9:
		return on(d, frame, func(p *uo.CharacterList) {
			v.Slots = cmp.Or(map[uint32]int{0x4: 1, 0x40: 6, 0x1040: 7}[p.Flags&0x1044], 5)
			uoList(v, p.Slots)
		})
	case 0x86:
		return on(d, frame, func(p *uo.CharacterUpdate) { uoList(v, p.Slots) })
	case 0x1B:
		return on(d, frame, func(p *uo.EnterWorld) { v.Self = world.Serial(p.Serial) })
	case 0x73:
		v.pongs++
		return nil
	case 0xAE:
		return on(d, frame, func(p *uo.Message) {
			line := Line{Text: p.Text}
			if p.Serial != uo.Nobody {
				line.Speaker = world.Serial(p.Serial)
			}
			v.Lines = append(v.Lines, line)
		})
	case 0xB9, 0xD1:
		return nil
	}
	if v.Self == 0 {
		return fmt.Errorf("packet 0x%02X came before the player entered the world", frame[0])
	}
	if handled, err := d.receiveWindow(v, frame); handled {
		return err
	}
	if handled, err := d.receiveShop(v, frame); handled {
		return err
	}
	return d.receiveInWorld(v, frame)
}

func (d *uoDriver) receiveInWorld(v *View, frame []byte) error {
	switch frame[0] {
	case 0x55:
		v.ready = true
	case 0xBF:
		if len(frame) > 4 && frame[4] == uo.SubSpellbook {
			return on(d, frame, v.uoSpellbook)
		}
		if len(frame) > 4 && frame[4] == uo.SubSpeed {
			return on(d, frame, func(p *uo.Speed) {
				v.Gait = world.Gait{Fast: p.Mode&uo.SpeedFast != 0, NoRun: p.Mode&uo.SpeedNoRun != 0}
			})
		}
		if uo.Subcommand(frame) != 0x08 {
			return d.receiveFight(v, frame)
		}
		return on(d, frame, func(p *uo.SetFacet) {
			if int(p.Facet) != v.At.Map {
				v.changeMap(int(p.Facet))
			}
		})
	case 0x20:
		return on(d, frame, func(p *uo.PlacePlayer) {
			v.Weather = world.Weather{} // as ClassicUO does
			v.place(int(p.X), int(p.Y), int(p.Z), geo.Direction(p.Facing&7))
		})
	case 0x22:
		v.Accepted++
	case 0x21:
		v.Denied++
		v.Weather = world.Weather{}
	case 0x78:
		return on(d, frame, func(p *uo.Mobile) { uoShowMobile(v, p) })
	case 0x77:
		return on(d, frame, func(p *uo.MobileMoved) {
			if m := v.Mobiles[world.Serial(p.Serial)]; m != nil {
				uoMove(v, m, p)
				v.StepsSeen++
			}
		})
	case 0x1D:
		return on(d, frame, func(p *uo.Remove) {
			if serial := world.Serial(p.Serial); serial != v.Self {
				v.forget(serial)
			}
		})
	case 0x11:
		return on(d, frame, func(p *uo.Status) { uoStatus(v, p) })
	case 0xA1:
		return on(d, frame, func(p *uo.Hits) { uoHealth(v, p.Serial, p.Current, p.Max) })
	case 0x3A:
		return on(d, frame, v.uoSkills)
	case 0x88:
		return on(d, frame, func(p *uo.Paperdoll) { v.Dolls, v.Title = append(v.Dolls, world.Serial(p.Serial)), p.Title })
	case 0x72:
		return on(d, frame, func(p *uo.WarMode) { v.WarMode = p.On })
	case 0x65:
		return on(d, frame, v.uoWeather)
	case 0x6D:
		return on(d, frame, v.uoMusic)
	case 0x4F:
		return on(d, frame, func(p *uo.GlobalLight) { v.Light.Darkness = p.Darkness })
	case 0x6C:
		return on(d, frame, func(p *uo.Target) {
			if v.Cursor, v.Preview = p.Cursor, nil; p.Intent == uint8(window.Withdrawn) {
				v.Cursor = 0
			}
		})
	case 0x99:
		return on(d, frame, func(p *uo.PlaceMulti) { v.Cursor, v.Preview = p.Cursor, &Multi{Number: p.Multi} })
	case 0xF6:
		return on(d, frame, v.uoSail)
	case 0xF3:
		return on(d, frame, func(p *uo.GroundItem) {
			if p.Kind == uo.KindMulti {
				v.Multis[world.Serial(p.Serial)] = &Multi{At: uoPoint(v, p.X, p.Y, p.Z), Number: p.Graphic}
				return
			}
			it := Item{Graphic: p.Graphic, Hue: p.Hue, Amount: int(p.Amount), Light: p.Light, At: uoPoint(v, p.X, p.Y, p.Z)}
			if p.Graphic == world.CorpseGraphic {
				it.Amount, it.CorpseOf, it.Facing = 1, p.Amount, geo.Direction(p.Light&7)
			}
			uoShowItem(v, p.Serial, it)
		})
	case 0x2E:
		return on(d, frame, func(p *uo.WornItem) {
			uoShowItem(v, p.Serial, Item{Graphic: p.Graphic, Hue: p.Hue, Amount: 1, Wearer: world.Serial(p.Wearer), Layer: pack.Layer(p.Layer)})
		})
	case 0x25:
		return on(d, frame, func(p *uo.ContainedItem) { uoContain(v, *p) })
	case 0x24:
		var unknown error
		err := on(d, frame, func(p *uo.OpenContainer) {
			serial := world.Serial(p.Serial)
			if v.Items[serial] == nil {
				unknown = fmt.Errorf("the shard opened %s without showing it first", serial)
			}
			v.forgetHeldBy(serial)
			v.Opened = append(v.Opened, serial)
		})
		return errors.Join(err, unknown)
	case 0x3C:
		return on(d, frame, func(p *uo.Contents) {
			for _, it := range p.Items {
				uoContain(v, it)
			}
		})
	case 0x6F:
		if frame[3] <= uo.TradeMarks {
			return d.receiveTrade(v, frame)
		}
		v.Packets = append(v.Packets, slices.Clone(frame))
	case 0x27:
		v.DragsUndone++
	case 0xBC:
		return on(d, frame, func(p *uo.Season) { v.drawSeason(p.Season) })
	case 0xC8, 0x98: // view range, name
	default:
		return d.receiveFight(v, frame)
	}
	return nil
}

func uoList(v *View, slots []string) {
	v.Characters = slices.DeleteFunc(slots, func(name string) bool { return name == "" })
	v.lists++
}

func uoPoint(v *View, x, y uint16, z int8) geo.Point {
	return geo.Point{X: int(x), Y: int(y), Z: int(z), Map: v.At.Map}
}

func uoMove(v *View, m *Mobile, p *uo.MobileMoved) {
	m.Body, m.Hue, m.Notoriety = p.Body, p.Hue&^uo.PartialHue, int(p.Notoriety)
	m.At, m.Facing, m.Dead = uoPoint(v, p.X, p.Y, p.Z), geo.Direction(p.Facing&7), isGhost(p.Body)
}

func uoShowMobile(v *View, p *uo.Mobile) {
	serial := world.Serial(p.Serial)
	if v.Mobiles[serial] == nil {
		v.Mobiles[serial] = &Mobile{Serial: serial}
	}
	uoMove(v, v.Mobiles[serial], &p.MobileMoved)
	for _, it := range v.Items {
		if it.Wearer == serial && !slices.ContainsFunc(p.Equipment, func(e uo.Equipment) bool { return e.Serial == uint32(it.Serial) }) {
			v.forget(it.Serial)
		}
	}
	for _, e := range p.Equipment {
		uoShowItem(v, e.Serial, Item{Graphic: e.Graphic, Hue: e.Hue, Amount: 1, Wearer: serial, Layer: pack.Layer(e.Layer)})
	}
}

func uoShowItem(v *View, serial uint32, it Item) {
	it.Serial = world.Serial(serial)
	v.Items[it.Serial] = &it
}

// uoContain ignores an item whose container is unknown, as ClassicUO does.
func uoContain(v *View, p uo.ContainedItem) {
	if container := world.Serial(p.Container); v.Items[container] != nil {
		uoShowItem(v, p.Serial, Item{
			Graphic: p.Graphic, Hue: p.Hue, Amount: int(p.Amount), Container: container, At: geo.Point{X: int(p.X), Y: int(p.Y)},
		})
	}
}

func uoStatus(v *View, p *uo.Status) {
	if m := uoHealth(v, p.Serial, p.Hits, p.MaxHits); m != nil {
		m.Name = p.Name
	}
	if world.Serial(p.Serial) == v.Self && p.Level > 0 {
		v.MaxWeight = int(p.MaxWeight)
		v.Status = Status{
			Name: p.Name, Hits: int(p.Hits), MaxHits: int(p.MaxHits), Mana: int(p.Mana), MaxMana: int(p.MaxMana),
			Stamina: int(p.Stamina), MaxStamina: int(p.MaxStamina), Gold: int(p.Gold), Weight: int(p.Weight),
			Armor: int(p.Armor), MinDamage: int(p.MinDamage), MaxDamage: int(p.MaxDamage),
		}
	}
}

func uoHealth(v *View, serial uint32, current, maximum uint16) *Mobile {
	m := v.Mobiles[world.Serial(serial)]
	if m != nil && maximum > 0 {
		m.Health = 100 * int(current) / int(maximum)
	}
	return m
}
