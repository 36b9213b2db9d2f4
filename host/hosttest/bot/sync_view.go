package bot

import (
	"fmt"
	"slices"

	"moongate/host/geo"
	"moongate/host/pack"
	wire "moongate/host/wire/syncnet"
	"moongate/host/world"
)

// applySync takes in the unpacked body of one frame.
func (v *View) applySync(notice any) error {
	switch n := notice.(type) {
	case *wire.LoginRefusedT:
		v.refusal = n.Text
	case *wire.CharacterRefusedT:
		v.refusal = n.Text
	case *wire.WorldsT:
		v.Worlds, v.Crowds = []string{}, nil
		for _, w := range n.Worlds {
			v.Worlds, v.Crowds = append(v.Worlds, w.Name), append(v.Crowds, int(w.Players))
		}
	case *wire.TicketT:
		v.ticket, v.onward.address, v.onward.url = n.Key, n.Address, n.Url
	case *wire.CharactersT:
		v.Characters, v.Slots, v.ResumeToken = nil, int(n.Slots), n.ResumeToken
		for _, c := range n.Characters {
			v.Characters = append(v.Characters, c.Name)
		}
		v.lists++
	case *wire.EnteredT:
		v.Self = world.Serial(n.Serial)
	case *wire.ReadyT:
		if v.ready = true; v.Seasons == nil {
			v.drawSeason(uint8(wire.SeasonSummer))
		}
	case *wire.RulesT:
		v.drawSeason(uint8(n.Season))
	case *wire.PongT:
		v.pongs++
	case *wire.ClosedT:
		v.syncLine(0, n.Reason)
	case *wire.ShowMapT:
		v.changeMap(int(n.Id))
	case *wire.PlacedT:
		v.place(int(n.At.X), int(n.At.Y), int(n.At.Z), geo.Direction(n.Facing))
	case *wire.StepAcceptedT:
		v.Accepted++
		if max(n.Seq+1, 1) == v.seq { // otherwise At is a guess from further on
			v.At = v.syncPoint(n.At)
		}
	case *wire.StepDeniedT:
		v.Denied++
	case *wire.StepsT:
		return v.syncSteps(n.Steps)
	case *wire.MobileT:
		v.syncMobile(n)
	case *wire.ItemT:
		v.syncItem(n)
	case *wire.MultiT:
		v.Multis[world.Serial(n.Serial)] = v.syncMulti(n)
	case *wire.SailedT:
		v.syncSail(n)
	case *wire.ContainerT:
		v.syncHeldBy(world.Serial(n.Serial), n.Items)
		v.Opened = append(v.Opened, world.Serial(n.Serial))
	case *wire.HideT:
		v.forget(world.Serial(n.Serial))
	case *wire.HealthT:
		if m := v.Mobiles[world.Serial(n.Serial)]; m != nil {
			m.Health = int(n.Percent)
		}
	case *wire.StatusT:
		v.MaxWeight = int(n.MaxWeight)
		v.Status = Status{
			Name: v.Status.Name, Hits: int(n.Hits), MaxHits: int(n.MaxHits), Mana: int(n.Mana), MaxMana: int(n.MaxMana),
			Stamina: int(n.Stamina), MaxStamina: int(n.MaxStamina), Gold: int(n.Gold), Weight: int(n.Weight),
			Armor: int(n.Armor), MinDamage: int(n.MinDamage), MaxDamage: int(n.MaxDamage),
		}
	case *wire.MessageT:
		v.Lines = append(v.Lines, Line{Text: n.Text})
	case *wire.SpokenT:
		v.syncLine(n.Speaker, n.Text)
	case *wire.CompletionsT:
		for _, option := range n.Options {
			v.completions = append(v.completions, option.Line)
		}
	case *wire.PaperdollT:
		v.Dolls, v.Title = append(v.Dolls, world.Serial(n.Serial)), n.Name
	case *wire.WeatherT:
		v.Weather = world.Weather{Kind: world.WeatherKind(n.Kind), Intensity: n.Intensity, Temperature: n.Temperature}
	case *wire.LightT:
		v.Light.Darkness = n.Darkness
	case *wire.MusicT:
		v.Music = world.Music{Playing: n.Playing, Track: n.Track}
	case *wire.WarModeT:
		v.WarMode = n.On
	case *wire.DragEndedT:
		if n.Refusal != wire.RefusalAllowed {
			v.DragsUndone++
		}
		v.syncLine(0, n.Text)
	case *wire.CursorT:
		if v.Cursor, v.Preview = n.Id, v.syncMulti(n.Preview); n.Intent == wire.CursorIntentWithdrawn {
			v.Cursor = 0
		}
	default:
		v.syncFight(n)
		v.syncWindow(n)
		v.syncTrade(n)
	}
	return nil
}

func (v *View) syncLine(speaker uint32, text string) {
	if text != "" {
		v.Lines = append(v.Lines, Line{Speaker: world.Serial(speaker), Text: text})
	}
}

func (v *View) syncPoint(p *wire.PointT) geo.Point {
	return geo.Point{X: int(p.X), Y: int(p.Y), Z: int(p.Z), Map: v.At.Map}
}

func (v *View) syncSteps(steps []*wire.StepT) error {
	for _, s := range steps {
		m := v.Mobiles[world.Serial(s.Serial)]
		if m == nil {
			return fmt.Errorf("a step by %v, who was never shown", world.Serial(s.Serial))
		}
		m.At, m.Facing = v.syncPoint(&wire.PointT{X: s.X, Y: s.Y, Z: s.Z}), geo.Direction(s.Facing)
		v.StepsSeen++
	}
	return nil
}

func (v *View) syncMobile(n *wire.MobileT) {
	serial := world.Serial(n.Serial)
	v.Mobiles[serial] = &Mobile{
		Serial: serial, Name: n.Name, FullName: n.FullName, Body: n.Body, Hue: n.Hue, At: v.syncPoint(n.At),
		Facing: geo.Direction(n.Facing), Notoriety: int(n.Notoriety), Health: int(n.Health),
		Dead: wire.MobileFlags(n.Flags)&wire.MobileFlagsDead != 0, Poisoned: wire.MobileFlags(n.Flags)&wire.MobileFlagsPoisoned != 0,
	}
	if serial == v.Self {
		v.Gait = world.Gait{Fast: n.Pace >= 200, NoRun: n.Pace < 100}
		v.Status.Name, v.WarMode = n.Name, wire.MobileFlags(n.Flags)&wire.MobileFlagsWarMode != 0
	}
	v.syncHeldBy(serial, n.Worn)
}

// syncHeldBy replaces what a mobile wears or a container holds. Those that stay keep their own contents.
func (v *View) syncHeldBy(parent world.Serial, items []*wire.ItemT) {
	for serial, it := range v.Items {
		held := it.Container == parent || it.Wearer == parent
		if held && !slices.ContainsFunc(items, func(n *wire.ItemT) bool { return n.Serial == uint32(serial) }) {
			v.forget(serial)
		}
	}
	for _, n := range items {
		v.syncItem(n)
	}
}

func (v *View) syncItem(n *wire.ItemT) {
	it := &Item{Serial: world.Serial(n.Serial), Graphic: n.Graphic, Hue: n.Hue, Amount: int(n.Amount)}
	switch n.Place {
	case wire.PlaceGround:
		it.At, it.CorpseOf, it.Facing = v.syncPoint(n.At), n.CorpseBody, geo.Direction(n.CorpseFacing)
	case wire.PlaceInside:
		it.Container, it.At = world.Serial(n.Parent), geo.Point{X: int(n.At.X), Y: int(n.At.Y)}
	case wire.PlaceWorn:
		it.Wearer, it.Layer = world.Serial(n.Parent), pack.Layer(n.Layer)
	default:
		v.forget(it.Serial) // a View has no cursor
		return
	}
	v.Items[it.Serial] = it
}
