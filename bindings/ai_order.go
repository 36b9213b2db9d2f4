package bindings

import (
	"moongate/host/ai"
	"moongate/host/geo"
	"moongate/host/script"
	"moongate/host/world"
)

// orderSpec is what a monster is to do, whatever its temperament.
type orderSpec struct {
	Kind string `lua:"kind,required" type:"\"follow\"|\"stay\"|\"guard\"|\"attack\"|\"go\""`
	// Target is whom to attack, follow or guard. For the last two it is the monster's master by default.
	Target script.Opt[*world.Mobile]
	// Place is where to go, stay or stand guard.
	Place script.Opt[script.Place]
}

// order replaces a monster's order; nil leaves it to its temperament again. An order to go ends with the event "arrived",
// and one to attack when the target is lost. The others last until they are changed, or their target is deleted.
//
//moongate:func order
func (m *aiModule) order(monster *world.Mobile, order script.Opt[orderSpec]) error {
	if !order.Set {
		return m.Monsters.CancelOrder(monster)
	}
	var place *geo.Point
	if order.Value.Place.Set {
		place = new(order.Value.Place.Value.At)
	}
	return m.Monsters.Order(monster, order.Value.Kind, order.Value.Target.Value, place)
}

// currentOrder is an order as ai.order takes it.
type currentOrder struct {
	Kind   string
	Target script.Opt[*world.Mobile] // nil too while they are in another world
	Place  script.Opt[script.Place]
}

// orderOf is a copy of a monster's order, or nil.
//
//moongate:func order_of
func (m *aiModule) orderOf(monster *world.Mobile) script.Opt[currentOrder] {
	o := monster.Instructions().Order
	if o == nil {
		return script.Opt[currentOrder]{}
	}
	out := currentOrder{Kind: o.Kind, Target: orNil(m.World.Mobile(o.Target))}
	if o.Place != nil {
		out.Place = script.Some(script.Place{At: *o.Place})
	}
	return script.Some(out)
}

// setTarget orders a monster to attack, until the target is lost or the order is changed. nil is the same as ai.calm.
//
//moongate:func set_target
func (m *aiModule) setTarget(monster *world.Mobile, target script.Opt[*world.Mobile]) error {
	if target.Value == nil {
		m.Monsters.Calm(monster)
		return nil
	}
	return m.Monsters.Order(monster, ai.Attacking, target.Value, nil)
}

// setFlag sets or clears what the condition "flag NAME" asks about.
//
//moongate:func set_flag
func (m *aiModule) setFlag(monster *world.Mobile, name string, on bool) error {
	return m.Monsters.SetFlag(monster, name, on)
}

// flag tells whether a monster has that flag.
//
//moongate:func flag
func (*aiModule) flag(monster *world.Mobile, name string) bool { return ai.Flag(monster, name) }

// home is where a monster wanders and returns to. It goes along as the monster follows or obeys.
// A monster at ease that is further from it than its leash makes its home where it stands.
//
//moongate:get Mobile.home
func (*mobileModule) home(mob *world.Mobile) script.Place { return script.Place{At: mob.Home()} }

//moongate:set Mobile.home
func (m *mobileModule) setHome(mob *world.Mobile, place script.Place) error {
	err := m.World.CheckPoint(place.At)
	if err == nil {
		m.World.SetHome(mob, place.At)
	}
	return err
}

// arrived happens when a monster has got to where it was ordered to go. That order is over, so a handler may give the next.
//
//moongate:event arrived
type arrived struct {
	Mobile *world.Mobile

	place geo.Point
}

// arrivedAt is the place of the order.
//
//moongate:get ArrivedEvent.place
func (*aiModule) arrivedAt(e *arrived) script.Place { return script.Place{At: e.place} }

// emit happens on each think in which a monster's tree or brain chooses the action "emit NAME".
//
//moongate:event emit
type emit struct {
	Mobile *world.Mobile
	Name   string
}

//moongate:listener
func (m *aiModule) gotThere(e *ai.Arrived) {
	announce(m, &arrived{e.Mobile, e.Place}, func(t *temperament) *script.Func { return t.OnArrived }, e.Mobile, nil)
}

//moongate:listener
func (m *aiModule) emitted(e *ai.Emitted) {
	announce(m, &emit{e.Mobile, e.Name}, func(t *temperament) *script.Func { return t.OnEmit }, e.Mobile, nil)
}
