package bindings

import (
	"moongate/host/script"
	"moongate/host/service/roster"
	"moongate/host/world"
)

// eventsModule lets scripts hear what happens in the world, and tell each other.
//
//moongate:module events
type eventsModule struct{ World *world.World }

// on calls fn with the event each time it happens, until the next reload.
// Handlers of higher priority (default 0) run first, and equals in the order added.
// The options are a bare priority, or a table of id, priority, override and only. An id lets events.off remove the handler.
// With override = true, it replaces the handler of that id, and takes its place in the order unless it has a priority.
// With only, a table of players, var and state, it is spared the events whose mobiles do not concern it: see modding.md.
//
//moongate:func on
func (*eventsModule) on(c *script.Call, name string, fn *script.Func, options script.Opt[script.Value]) (*script.Handler, error) {
	return script.On(c, name, fn, handlerOptions(c, "events.on", options))
}

func handlerOptions(c *script.Call, of string, options script.Opt[script.Value]) (o script.HandlerOptions) {
	if options.Set && !script.IsTable(options.Value) {
		o.Priority = script.Some(script.ToInt[int](c, options.Value, of+": priority"))
	} else if options.Set {
		table := script.ToOptions(c, options.Value, of+": options", "id", "priority", "override", "only")
		if v, ok := table.Field("id", false); ok {
			o.ID = script.ToString[string](c, v, of+": id")
		}
		if v, ok := table.Field("priority", false); ok {
			o.Priority = script.Some(script.ToInt[int](c, v, of+": priority"))
		}
		if v, ok := table.Field("override", false); ok {
			o.Override = script.ToBool[bool](c, v, of+": override")
		}
		if v, ok := table.Field("only", false); ok {
			o.Only = readOnly(c, v, of+": only")
		}
	}
	return o
}

// off removes the handler of an id until the next reload, and returns whether it was listening.
//
//moongate:func off
func (*eventsModule) off(c *script.Call, id string) (bool, error) { return script.Off(c, id) }

// define declares an event of the scripts' own, for events.emit.
//
//moongate:func define
func (*eventsModule) define(c *script.Call, name string) error { return script.DefineEvent(c, name) }

// emit runs the handlers of an event from events.define, which get fields and may change it.
// It returns false if one of them cancelled the event.
//
//moongate:func emit
func (*eventsModule) emit(c *script.Call, name string, fields script.Opt[script.Value]) (bool, error) {
	return script.Emit(c, name, fields.Value)
}

// handler is a function that listens to an event.
//
//moongate:type Handler
type handler = script.Handler

// remove stops the handler, and returns whether it was listening.
//
//moongate:method Handler.remove
func (*eventsModule) remove(h *handler) bool { return h.Remove() }

// characterCreated happens when a player has made a character, before it enters the world. Cancelling refuses its name.
//
//moongate:event character_created
type characterCreated = world.CharacterCreated

// characterDeleted happens just before a player deletes a character, which is offline and still whole.
// It does not happen to one who leaves for another world.
//
//moongate:event character_deleted
type characterDeleted = world.CharacterDeleted

// login happens when a character has entered the world, or, with resumed set, when its player has reconnected to it.
//
//moongate:event login
type login = world.Login

// replyToLogin sends the player a chat line.
//
//moongate:method LoginEvent.reply
func (m *eventsModule) replyToLogin(e *login, text string) { tell(m.World, e.Session, text, 0) }

// disconnect happens when a player logs out or, with dropped set, loses the connection. The character may stay a while.
//
//moongate:event disconnect
type disconnect = roster.Disconnect

// leave happens when a character is due to leave the world, seconds after its disconnect. Cancelling keeps it for
// another second. A kick, a ban and a shutdown do not ask.
//
//moongate:event leave
type leave = roster.Leave

// logout happens just before a character leaves the world.
//
//moongate:event logout
type logout = world.Logout

// speech happens before others hear a player. Its kind is "say", "emote", "whisper" or "yell".
//
//moongate:event speech text kind hue range
type speech = world.Speech

// replyToSpeech sends the speaker a chat line.
//
//moongate:method SpeechEvent.reply
func (m *eventsModule) replyToSpeech(e *speech, text string) {
	tell(m.World, e.Player.Session(), text, 0)
}

// mobileUse happens when a player double-clicks a mobile. Cancelling keeps the paperdoll shut.
//
//moongate:event mobile_use
type mobileUse = world.MobileUse

// paperdoll happens when a player is about to be shown a paperdoll.
//
//moongate:event paperdoll title
type paperdoll = world.PaperdollOpen

// itemUse happens when a player double-clicks any item within reach, before its hook.
//
//moongate:event item_use
type itemUse = world.ItemUse

// itemLift happens when a player is about to pick up any item, before its hook.
//
//moongate:event item_lift
type itemLift = world.ItemLift

// itemEquip happens when a player is about to put on any item, before its hook.
//
//moongate:event item_equip
type itemEquip = world.ItemEquip

// offer happens when a player drops an item on someone else. Unless a handler moves the item, it goes back.
//
//moongate:event item_offer
type offer = world.Offer
