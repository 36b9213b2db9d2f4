package bot

import (
	"cmp"
	"maps"
	"slices"

	"moongate/host/geo"
	"moongate/host/pack"
	"moongate/host/world"
)

// View is all that a client knows, built only from what came over its socket.
type View struct {
	Worlds     []string
	Crowds     []int // the players on each of Worlds; only syncnet tells
	Characters []string
	Slots      int // how many characters the client would let the account have

	Self      world.Serial
	At        geo.Point // the player's own place; Mobiles[Self].At is not kept up
	Facing    geo.Direction
	Status    Status
	Gait      world.Gait
	MaxWeight int // 0 while a UO client is left to work it out
	WarMode   bool

	world.Ambience         // the weather, light and music
	Seasons        []uint8 // each that it has drawn, in order, where 1 is summer
	Fight
	Arts
	Windows

	Mobiles map[world.Serial]*Mobile
	Items   map[world.Serial]*Item
	Multis  map[world.Serial]*Multi
	Preview *Multi         // under the target cursor, or nil
	Opened  []world.Serial // containers, in the order that their windows opened
	Dolls   []world.Serial // likewise for paperdolls
	Title   string         // of the last of those
	Lines   []Line
	Trade   *Trade // the open window, or nil
	Cursor  uint32 // the id of the target cursor on show, or 0

	StepsSeen   int // steps and turns of other mobiles
	Accepted    int // the player's own steps and turns
	Denied      int
	Sails       int // steps of multis
	DragsUndone int // lifts and drops that were refused

	// SmoothSailing is ClassicUO's option of smooth boat movement.
	SmoothSailing bool

	// ResumeToken is for Resume. Only syncnet has one.
	ResumeToken string

	IgnoreRelay bool // over Ultima Online: reconnect to the address first dialled, as ClassicUO can be set to
	ticket      uint32
	onward      struct{ address, url string } // where a syncnet ticket is good, if not here
	lists       int                           // character lists received
	refusal     string                        // why the last login or character request failed
	ready       bool
	seq         uint8 // of the next step
	pongs       int
	completions []string
}

// Mobile is a creature or player in view.
type Mobile struct {
	Serial         world.Serial
	Name           string // UO clients learn it only by asking
	FullName       string // with its prefix and suffix, if it has any; only syncnet tells
	Body, Hue      uint16
	At             geo.Point
	Facing         geo.Direction
	Notoriety      int
	Health         int // percent; 0 until the shard says
	Dead, Poisoned bool
}

// Item is an item in view: in Container, worn by Wearer, or else on the ground.
type Item struct {
	Serial       world.Serial
	Graphic, Hue uint16
	Amount       int
	CorpseOf     uint16        // a body, or 0
	Facing       geo.Direction // of a corpse
	Light        uint8         // the shape of its light, for a UO client
	Container    world.Serial
	Wearer       world.Serial
	Layer        pack.Layer
	At           geo.Point // in a container, a pixel of its window
}

// Status is the player's own stats.
type Status struct {
	Name                 string
	Hits, MaxHits        int
	Mana, MaxMana        int
	Stamina, MaxStamina  int
	Gold, Weight         int
	Armor                int
	MinDamage, MaxDamage int
}

// Line is a chat line from the shard, whose Speaker is 0, or text over something.
type Line struct {
	Speaker world.Serial
	Text    string
}

// Worn returns what the player wears on a layer, or nil.
func (v *View) Worn(layer pack.Layer) *Item {
	for _, it := range v.Items {
		if it.Wearer == v.Self && it.Layer == layer {
			return it
		}
	}
	return nil
}

// Inside lists the known contents of a container, oldest first.
func (v *View) Inside(container world.Serial) []*Item {
	return v.Select(func(it *Item) bool { return it.Container == container })
}

// Select lists the known items that match, oldest first.
func (v *View) Select(match func(*Item) bool) []*Item {
	list := slices.DeleteFunc(slices.Collect(maps.Values(v.Items)), func(it *Item) bool { return !match(it) })
	slices.SortFunc(list, func(a, b *Item) int { return cmp.Compare(a.Serial, b.Serial) })
	return list
}

// OnGround reports whether the item lies on the map.
func (it *Item) OnGround() bool { return it.Container == 0 && it.Wearer == 0 }

// The methods below are for drivers, and do what any client does.

// forget drops an entity and all that it holds.
func (v *View) forget(serial world.Serial) {
	delete(v.Mobiles, serial)
	delete(v.Items, serial)
	delete(v.Multis, serial)
	v.forgetHeldBy(serial)
}

func (v *View) forgetHeldBy(serial world.Serial) {
	for _, it := range v.Items {
		if it.Container == serial || it.Wearer == serial {
			v.forget(it.Serial)
		}
	}
}

// changeMap forgets all but the player and their belongings.
func (v *View) changeMap(id int) {
	v.At.Map = id
	clear(v.Multis)
	for serial := range v.Mobiles {
		if serial != v.Self {
			v.forget(serial)
		}
	}
	for _, it := range v.Items {
		if it.OnGround() {
			v.forget(it.Serial)
		}
	}
}

// place takes the shard's word for where the player is.
func (v *View) place(x, y, z int, facing geo.Direction) {
	v.At.X, v.At.Y, v.At.Z, v.Facing, v.seq = x, y, z, facing, 0
}

func (v *View) drawSeason(season uint8) { v.Seasons = slices.Compact(append(v.Seasons, season)) }
