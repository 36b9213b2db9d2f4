package bindings

import (
	"fmt"
	"time"

	"moongate/host/geo"
	"moongate/host/script"
	"moongate/host/world"
)

// multiModule finds, places and moves multis: items with a footprint, such as houses and boats.
//
//moongate:module multi
type multiModule struct{ World *world.World }

// at returns the multi that a place is in or on, or nil.
//
//moongate:func at
func (m *multiModule) at(place script.Place) script.Opt[*world.Item] {
	if found := m.World.Multis().At(place.At); found != nil {
		return script.Some(found.Item())
	}
	return script.Opt[*world.Item]{}
}

// obstruction is why a multi has no room, with the first tile at fault. It can be used as a Place.
type obstruction struct {
	Reason       string                    `type:"\"edge\"|\"water\"|\"land\"|\"uneven\"|\"obstacle\"|\"multi\"|\"item\"|\"mobile\"|\"barred\""`
	Item         script.Opt[*world.Item]   // The item or the other multi that is in the way.
	Mobile       script.Opt[*world.Mobile] // Who is in the way, or the rider who is barred.
	X, Y, Z, Map int
}

func room(o *world.Obstruction, err error) (bool, script.Opt[obstruction], error) {
	if o == nil {
		return err == nil, script.Opt[obstruction]{}, err
	}
	item, _ := o.By.(*world.Item)
	mobile, _ := o.By.(*world.Mobile)
	return false, script.Some(obstruction{string(o.Reason), orNil(item), orNil(mobile), o.At.X, o.At.Y, o.At.Z, o.At.Map}), nil
}

// siteOptions says how a multi would be placed.
type siteOptions struct {
	Facing script.Opt[string] // "north", which is the default, "east", "south" or "west".
	Margin int                // How many tiles around its bounds must be free of other multis.
}

const maxMargin = 64

// fits reports whether a multi of that item template has room with its centre at a place, and if not, why.
//
//moongate:func fits
func (m *multiModule) fits(template string, place script.Place, options script.Opt[siteOptions]) (bool, script.Opt[obstruction], error) {
	facing, err := direction(options.Value.Facing.Or("north"))
	if margin := options.Value.Margin; margin < 0 || margin > maxMargin {
		err = fmt.Errorf("the margin must be from 0 to %d, got %d", maxMargin, margin)
	}
	if err != nil {
		return room(nil, err)
	}
	return room(m.World.Multis().Fits(template, place.At, facing, options.Value.Margin))
}

// spawn makes a multi with its centre at a place, facing "north" (the default), "east", "south" or "west". It does
// not ask whether it fits. It returns nil if the item's create hook refuses.
//
//moongate:func spawn
func (m *multiModule) spawn(template string, place script.Place, facing script.Opt[string]) (*world.Item, error) {
	d, err := direction(facing.Or("north"))
	if err != nil {
		return nil, err
	}
	return m.World.Multis().Spawn(template, place.At, d)
}

func direction(name string) (geo.Direction, error) {
	d, ok := geo.ParseDirection(name)
	if !ok {
		return d, fmt.Errorf(`%q is not a direction, such as "north" or "southwest"`, name)
	}
	return d, nil
}

func multiOf(it *world.Item) (*world.Multi, error) {
	if found := it.Multi(); found != nil {
		return found, nil
	}
	return nil, fmt.Errorf("%s is not a multi on the map", it.Name())
}

// The times that both clients can show.
const quickestSail, usualSail, slowestSail = 50 * time.Millisecond, 500 * time.Millisecond, 2550 * time.Millisecond

// sail moves a multi one tile, with all that is aboard, or says what is in the way. The move is made at once,
// and clients show it over some seconds (default 0.5), which should be the time until the next.
//
//moongate:method Item.sail
func (m *multiModule) sail(it *world.Item, toward string, seconds script.Opt[time.Duration]) (bool, script.Opt[obstruction], error) {
	found, err := multiOf(it)
	if err != nil {
		return room(nil, err)
	}
	d, err := direction(toward)
	if err != nil {
		return room(nil, err)
	}
	return room(m.World.Multis().Sail(found, d, min(max(seconds.Or(usualSail), quickestSail), slowestSail)), nil)
}

// turn faces a multi "north", "east", "south" or "west", with all that is aboard, or says what is in the way.
//
//moongate:method Item.turn
func (m *multiModule) turn(it *world.Item, facing string) (bool, script.Opt[obstruction], error) {
	found, err := multiOf(it)
	if err != nil {
		return room(nil, err)
	}
	d, err := direction(facing)
	if err != nil {
		return room(nil, err)
	}
	return room(m.World.Multis().Turn(found, d))
}

// footprint is where a multi lies now.
type footprint struct {
	Facing              string
	X, Y, Width, Height int            // The rectangle around it, from its north-west tile.
	Fixtures            []multiFixture // The places that it leaves for doors, signs and the like.
}

// multiFixture is a place that a multi leaves for an item. It can be used as a Place.
type multiFixture struct {
	Template     string // What a pack's design names there; "" in a multi of the client's.
	Graphic      int    // What the client's files have there, unseen; 0 in a design.
	X, Y, Z, Map int
}

// outline is nil unless the item is a multi.
//
//moongate:get Item.footprint
func (*multiModule) outline(it *world.Item) script.Opt[footprint] {
	found := it.Multi()
	if found == nil {
		return script.Opt[footprint]{}
	}
	b, at := found.Bounds(), it.Position()
	out := footprint{Facing: found.Facing().String(), X: b.MinX, Y: b.MinY, Width: b.MaxX - b.MinX + 1, Height: b.MaxY - b.MinY + 1}
	for _, f := range found.Footprint().Fixtures {
		out.Fixtures = append(out.Fixtures, multiFixture{f.Template, int(f.Graphic), at.X + f.X, at.Y + f.Y, at.Z + f.Z, at.Map})
	}
	return script.Some(out)
}

// aboard lists the items and the mobiles that are in or on a multi. Offline characters are among the mobiles.
//
//moongate:method Item.aboard
func (m *multiModule) aboard(it *world.Item) (items []*world.Item, mobiles []*world.Mobile, err error) {
	found, err := multiOf(it)
	if err != nil {
		return nil, nil, err
	}
	for _, e := range m.World.Multis().Aboard(found) {
		if item, ok := e.(*world.Item); ok {
			items = append(items, item)
		} else {
			mobiles = append(mobiles, e.(*world.Mobile))
		}
	}
	return items, mobiles, nil
}
