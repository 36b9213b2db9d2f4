package bindings

import (
	"maps"
	"slices"

	"moongate/host/pack"
	"moongate/host/script"
	"moongate/host/service/window"
	"moongate/host/world"
)

// mobileModule finds and makes players' characters, monsters and NPCs.
//
//moongate:module mobile
type mobileModule struct {
	World   *world.World
	Windows *window.Manager
}

// get returns the mobile with that id, or nil.
//
//moongate:func get
func (m *mobileModule) get(id int) script.Opt[*world.Mobile] {
	return orNil(m.World.Mobile(serialOf(id)))
}

// spawn makes a monster, which behaves as its template's ai says.
//
//moongate:func spawn
func (m *mobileModule) spawn(template string, place script.Place) (*world.Mobile, error) {
	return m.World.SpawnMobile(template, place.At)
}

// near lists the mobiles, players included, within radius steps of a place.
//
//moongate:func near
func (m *mobileModule) near(c *script.Call, place script.Place, radius int32) ([]*world.Mobile, error) {
	return search(c, m.World.MobilesIn, place, radius)
}

// all is for a loop over every mobile of a template, or of any, inert ones included: `for h in mobile.each(id) do`.
// It searches the whole world, so it suits a migration and not a hook.
//
//moongate:func each
func (m *mobileModule) all(c *script.Call, template script.Opt[string]) script.Value {
	return visit(c, m.World.Mobiles(), template, func(e *world.Mobile) string { return e.Template().ID })
}

// findTemplate returns the mobile template with that id, or nil.
//
//moongate:func template
func (m *mobileModule) findTemplate(id string) script.Opt[*pack.Mobile] {
	return orNil(m.World.Content().Mobile(id))
}

// templates lists the ids of all mobile templates, sorted.
//
//moongate:func templates
func (m *mobileModule) templates() []string {
	return slices.Sorted(maps.Keys(m.World.Content().Mobiles))
}

// template is a read-only copy of what the mobile was made from.
//
//moongate:get Mobile.template
func (*mobileModule) template(mob *world.Mobile) *pack.Mobile { return mob.Template() }

// templateID is the id of its template. It is quicker to read than template.id, which copies the template.
//
//moongate:get Mobile.template_id
func (*mobileModule) templateID(mob *world.Mobile) string { return mob.Template().ID }

//moongate:get Mobile.name always
func (*mobileModule) name(mob *world.Mobile) string { return mob.Name() }

// rename gives it a name of its own; "" returns to the template's.
//
//moongate:set Mobile.name
func (m *mobileModule) rename(mob *world.Mobile, name string) { m.World.SetMobileName(mob, name) }

// body is the figure that clients draw.
//
//moongate:get Mobile.body
func (*mobileModule) body(mob *world.Mobile) uint16 { return mob.Body() }

//moongate:set Mobile.body
func (m *mobileModule) setBody(mob *world.Mobile, body uint16) { m.World.SetBody(mob, body) }

// hue is the colour of its skin.
//
//moongate:get Mobile.hue
func (*mobileModule) hue(mob *world.Mobile) uint16 { return mob.Hue() }

//moongate:set Mobile.hue
func (m *mobileModule) setHue(mob *world.Mobile, hue uint16) { m.World.SetMobileHue(mob, hue) }

// facing is "north", "northeast", "east" and so on.
//
//moongate:get Mobile.facing
func (*mobileModule) facing(mob *world.Mobile) string { return mob.Facing().String() }

//moongate:set Mobile.facing
func (m *mobileModule) face(mob *world.Mobile, toward string) error {
	d, err := direction(toward)
	if err != nil {
		return err
	}
	m.World.Face(mob, d)
	return nil
}

// isPlayer is true for a player's character, online or not.
//
//moongate:get Mobile.is_player
func (*mobileModule) isPlayer(mob *world.Mobile) bool { return mob.IsPlayer() }

// playerBehind is the player who answers for it: itself or its master. It is nil for a wild monster, and once it is deleted.
//
//moongate:get Mobile.player_behind always
func (*mobileModule) playerBehind(mob *world.Mobile) script.Opt[*world.Mobile] {
	return orNil(playerBehind(mob))
}

func playerBehind(mob *world.Mobile) *world.Mobile {
	if !mob.Deleted() && !mob.IsPlayer() {
		mob = mob.Master()
	}
	if mob == nil || mob.Deleted() || !mob.IsPlayer() {
		return nil
	}
	return mob
}

// inPlay is false if it is deleted, dead, inert or stowed, or a character that no session plays.
//
//moongate:get Mobile.in_play always
func (*mobileModule) inPlay(mob *world.Mobile) bool {
	return !mob.Deleted() && !mob.Is(world.Dead) && !mob.Inert() && !mob.Stowed() && (!mob.IsPlayer() || mob.Session() != nil)
}

// session is the session that plays it; nil for a monster or an offline character.
//
//moongate:get Mobile.session
func (*mobileModule) session(mob *world.Mobile) script.Opt[*world.Session] {
	return orNil(mob.Session())
}

// owner is the account of a character; nil for a monster.
//
//moongate:get Mobile.account
func (*mobileModule) owner(mob *world.Mobile) script.Opt[*account] { return orNil(mob.Account()) }

// tell sends a chat line to a player who is online, and does nothing for others.
//
//moongate:method Mobile.tell
func (m *mobileModule) tell(mob *world.Mobile, text string, hue script.Opt[uint16]) {
	tell(m.World, mob.Session(), text, hue.Value)
}

// remove deletes a monster and all that it carries. A player's character cannot be deleted.
//
//moongate:method Mobile.delete always
func (m *mobileModule) remove(mob *world.Mobile) error { return m.World.DeleteMobile(mob) }
