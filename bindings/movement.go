package bindings

import (
	"moongate/host/geo"
	"moongate/host/script"
	"moongate/host/world"
)

// moveTo teleports it, whether or not it can stand there; see terrain.standing. A stowed one comes back.
// The "travel" event comes first, with
// the cause ("script" by default). If that refuses, it returns false and a sentence for the player.
//
//moongate:method Mobile.move_to
func (m *mobileModule) moveTo(mob *world.Mobile, place script.Place, cause script.Opt[string]) (bool, script.Opt[string], error) {
	refusal, err := m.World.Movement().Travel(mob, place.At, cause.Or("script"))
	return refusal == "", script.Opt[string]{Value: refusal, Set: refusal != ""}, err
}

// moves lists how it gets about: some of "walk", "swim" and "fly". Set a new list to change it; {} returns to its template's.
//
//moongate:get Mobile.moves
func (*mobileModule) moves(mob *world.Mobile) []string { return mob.Moves().Names() }

//moongate:set Mobile.moves
func (m *mobileModule) setMoves(mob *world.Mobile, names []string) error {
	moves, err := geo.ParseMoves(names)
	if err == nil {
		m.World.SetMoves(mob, moves)
	}
	return err
}

// followers lists the monsters that serve a mobile, wherever they are, stowed ones included.
//
//moongate:func followers
func (m *aiModule) followers(master *world.Mobile) []*world.Mobile {
	return m.World.Relations().Followers(master)
}

// playerStep happens after each step of a player, and after the hooks of what they stepped on. A turn is not a step.
//
//moongate:event step
type playerStep = world.PlayerStep

// shove happens when a player is about to step where others stand. Cancelling refuses the step.
// Ghosts and hidden staff neither shove nor are shoved.
//
//moongate:event shove
type shove = world.Shove

// overloaded happens before each step of a living player who carries more than their max_weight. Cancelling refuses the step.
//
//moongate:event overloaded
type overloaded = world.Overloaded

// travel happens before any mobile is teleported, and before a character is sent to another world.
// Cancelling refuses, with reason as the explanation.
//
//moongate:event travel reason
type travel = world.Travel

//moongate:get TravelEvent.from
func (*eventsModule) travelFrom(e *travel) script.Place { return script.Place{At: e.From} }

// travelTo is where it will arrive. Set another place to send it there. In a transfer it is the same as from, and has no effect.
//
//moongate:get TravelEvent.to
func (*eventsModule) travelTo(e *travel) script.Place { return script.Place{At: e.To} }

//moongate:set TravelEvent.to
func (m *eventsModule) redirect(e *travel, to script.Place) error {
	e.To = to.At
	return m.World.CheckPoint(to.At)
}

// travelled happens once a mobile has been teleported, which is the time to send others after it.
//
//moongate:event travelled
type travelled = world.Travelled

//moongate:get TravelledEvent.from
func (*eventsModule) travelledFrom(e *travelled) script.Place { return script.Place{At: e.From} }

//moongate:get TravelledEvent.to
func (*eventsModule) travelledTo(e *travelled) script.Place { return script.Place{At: e.To} }
