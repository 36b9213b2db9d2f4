package bindings

import (
	"errors"
	"iter"
	"slices"
	"strings"

	"moongate/host/geo"
	"moongate/host/script"
	"moongate/host/service/window"
	"moongate/host/world"
)

// entityModule is what items and mobiles have in common.
//
//moongate:module entity
type entityModule struct {
	World   *world.World
	Windows *window.Manager
}

// get returns the item or mobile with that id, or nil.
//
//moongate:func get
func (m *entityModule) get(id int) world.Entity { return m.World.Entity(serialOf(id)) }

// serialOf turns a number that no serial can be into one that nothing has.
func serialOf(id int) world.Serial {
	if int(world.Serial(id)) != id {
		return 0
	}
	return world.Serial(id)
}

// id is its serial, which is never used again.
//
//moongate:get Entity.id always
func (*entityModule) id(e world.Entity) world.Serial { return e.Serial() }

// deleted is true once it is gone. Then only this, id and name can be used.
//
//moongate:get Entity.deleted always
func (*entityModule) deleted(e world.Entity) bool { return e.Deleted() }

// inert is true while no pack has its template, or the file that placed it is missing. It is kept, but runs no hooks and does not act.
//
//moongate:get Entity.inert
func (*entityModule) inert(e world.Entity) bool { return e.(interface{ Inert() bool }).Inert() }

// isItem is true for an item, and false for a mobile.
//
//moongate:get Entity.is_item
func (*entityModule) isItem(e world.Entity) bool { return e.Serial().IsItem() }

// name is its own name, or else its template's.
//
//moongate:get Entity.name always
func (*entityModule) name(e world.Entity) string { return e.Name() }

//moongate:get Entity.x
func (*entityModule) x(e world.Entity) int { return e.Position().X }

//moongate:get Entity.y
func (*entityModule) y(e world.Entity) int { return e.Position().Y }

//moongate:get Entity.z
func (*entityModule) z(e world.Entity) int { return e.Position().Z }

// mapID is the number of its map. A carried item has the place of whoever carries it.
//
//moongate:get Entity.map
func (*entityModule) mapID(e world.Entity) int { return e.Position().Map }

// place is a copy of x, y, z and map.
//
//moongate:get Entity.place
func (*entityModule) place(e world.Entity) script.Place { return script.Place{At: e.Position()} }

// vars is plain data that stays with it.
//
//moongate:get Entity.vars
func (*entityModule) vars(e world.Entity) *world.Table { return world.Vars(e) }

// distance counts the steps to a place. One on another map is further than any range.
//
//moongate:method Entity.distance
func (*entityModule) distance(e world.Entity, to script.Place) int {
	return e.Position().Distance(to.At)
}

// sees returns whether nothing blocks the line of sight to a place.
//
//moongate:method Entity.sees
func (m *entityModule) sees(e world.Entity, place script.Place) bool {
	if place.Entity != nil {
		return m.World.InSight(e, place.Entity)
	}
	return m.World.CheckPoint(place.At) == nil && m.World.SeesPoint(e, place.At)
}

// foundCost is about how many instructions it takes to hand a script one result of a search.
const foundCost = 20

func search[T any](c *script.Call, in func(geo.Rect) iter.Seq[T], place script.Place, radius int32) ([]T, error) {
	if radius < 0 {
		return nil, errors.New("the radius must be 0 or more")
	}
	found := slices.Collect(in(geo.Around(place.At, int(radius))))
	c.Charge(foundCost * len(found))
	return found, nil
}

// visit returns a loop over those of all that have a template, or over every one if none is given.
func visit[T world.Entity](c *script.Call, all iter.Seq[T], template script.Opt[string], templateOf func(T) string) script.Value {
	var found []T
	for e := range all {
		if c.Charge(2); (!template.Set || strings.EqualFold(templateOf(e), template.Value)) && c.Visits(e) {
			found = append(found, e)
		}
	}
	return script.Iterate(c, found)
}
