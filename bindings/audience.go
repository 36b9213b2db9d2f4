package bindings

import (
	"errors"

	"moongate/host/pack"
	"moongate/host/script"
	"moongate/host/world"
)

// toAudience reads a mobile, a team's name, or a list of those.
func toAudience(c *script.Call, v script.Value, what string) *world.Audience {
	a, members := new(world.Audience), []script.Value{v}
	if script.IsTable(v) {
		members = script.ToSlice(c, v, what, script.ToValue)
	}
	for _, member := range members {
		if member.Type().String() == "string" {
			a.Teams = append(a.Teams, member.String())
		} else {
			a.Mobiles = append(a.Mobiles, script.ToObject[world.Mobile](c, member, what).Serial())
		}
	}
	c.Check(what, pack.CheckTeams(a.Teams...))
	return a
}

// concealed is true while it hides, so that only staff and those whom it is revealed to can see, hear or pick it.
// Setting it, even to what it is, forgets whom it was revealed to.
//
//moongate:get Mobile.concealed
func (*mobileModule) concealed(mob *world.Mobile) bool { return mob.Is(world.Concealed) }

//moongate:set Mobile.concealed
func (m *mobileModule) conceal(mob *world.Mobile, on bool) { m.World.Relations().Conceal(mob, on) }

// revealTo lets a mobile, a team or a list of those see it while it stays concealed. With false, it takes that back.
// It does nothing to one that is not concealed.
//
//moongate:method Mobile.reveal_to
func (m *mobileModule) revealTo(c *script.Call, mob *world.Mobile, viewers script.Value, on script.Opt[bool]) {
	c.Charge(len(mob.Ties().RevealedTo.Mobiles))
	m.World.Relations().Reveal(mob, *toAudience(c, viewers, "Mobile:reveal_to: argument 1"), on.Or(true))
}

// visibleTo returns false if it is hidden or concealed from a viewer. Distance and walls do not count.
//
//moongate:method Mobile.visible_to
func (*mobileModule) visibleTo(mob, viewer *world.Mobile) bool { return mob.VisibleTo(viewer) }

// say shows text over it, to the players nearby. The options are a bare hue, or a table of hue, kind, to and otherwise.
// With to, which is a mobile, a team's name or a list of those, the rest hear otherwise, or nothing.
//
//moongate:method Entity.say
func (m *entityModule) say(c *script.Call, e world.Entity, text string, options script.Opt[script.Value]) error {
	const what = "Entity:say: argument 2"
	var hearers world.Hearers
	var hue uint16
	var kind world.SpeechKind
	if options.Set && script.IsTable(options.Value) {
		o := script.ToOptions(c, options.Value, what, "hue", "kind", "to", "otherwise")
		if v, ok := o.Field("hue", false); ok {
			hue = script.ToInt[uint16](c, v, "Entity:say: hue")
		}
		if v, ok := o.Field("kind", false); ok {
			kind = script.ToText[world.SpeechKind](c, v, "Entity:say: kind")
		}
		if v, ok := o.Field("to", false); ok {
			hearers.Only = toAudience(c, v, "Entity:say: to")
		}
		if v, ok := o.Field("otherwise", false); ok {
			hearers.Otherwise = script.ToString[string](c, v, "Entity:say: otherwise")
		}
	} else if options.Set {
		hue = script.ToInt[uint16](c, options.Value, what)
	}
	if hearers.Only == nil && hearers.Otherwise != "" {
		return errors.New("otherwise is what those outside to hear, so it needs a to")
	}
	rules := m.World.Rules()
	radius := rules.SpeechRange(kind)
	if kind == world.Label {
		radius = rules.SayRange
	}
	m.World.SpeakTo(hearers, e, kind, hue, radius, text)
	return nil
}

// limitSpeech has only the speaker and a mobile, a team or a list of those hear the words. The rest hear otherwise, or nothing.
//
//moongate:method SpeechEvent.only_to
func (*eventsModule) limitSpeech(c *script.Call, e *speech, hearers script.Value, otherwise script.Opt[string]) {
	e.Hearers = world.Hearers{Only: toAudience(c, hearers, "SpeechEvent:only_to: argument 1"), Otherwise: otherwise.Value}
}
