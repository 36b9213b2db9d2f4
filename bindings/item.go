package bindings

import (
	"fmt"
	"maps"
	"slices"

	"moongate/host/pack"
	"moongate/host/script"
	"moongate/host/service/window"
	"moongate/host/world"
)

// itemModule finds, makes and uses up items.
//
//moongate:module item
type itemModule struct {
	World   *world.World
	Windows *window.Manager
}

// orNil tells editors that a result may be nil.
func orNil[T any](p *T) script.Opt[*T] { return script.Opt[*T]{Value: p, Set: p != nil} }

// get returns the item with that id, or nil.
//
//moongate:func get
func (m *itemModule) get(id int) script.Opt[*world.Item] { return orNil(m.World.Item(serialOf(id))) }

// spawn makes an item or a stack: inside place if that is a container, or else on the ground there.
// It returns nil if the item's create hook refuses.
//
//moongate:func spawn
func (m *itemModule) spawn(template string, place script.Place, amount script.Opt[int]) (*world.Item, error) {
	return m.World.SpawnItem(template, m.locate(place), amount.Or(1))
}

func (m *itemModule) locate(place script.Place) world.Location {
	if box, ok := place.Entity.(*world.Item); ok && m.World.IsContainer(box) {
		return world.Inside(box)
	}
	return world.Ground(place.At)
}

// consume takes count (default 1) from a stack, and deletes it when none is left.
// If the stack is too small it takes nothing and returns false.
//
//moongate:func consume
func (m *itemModule) consume(item *world.Item, count script.Opt[int]) (bool, error) {
	if err := checkCount(count.Or(1)); err != nil {
		return false, err
	}
	return m.World.Consume(item, count.Or(1)), nil
}

func checkCount(count int) error {
	if count < 1 {
		return fmt.Errorf("count must be 1 or more, got %d", count)
	}
	return nil
}

// near lists the items on the ground within radius steps of a place.
//
//moongate:func near
func (m *itemModule) near(c *script.Call, place script.Place, radius int32) ([]*world.Item, error) {
	return search(c, m.World.ItemsIn, place, radius)
}

// all is for a loop over every item of a template, or of any, inert ones included: `for h in item.each(id) do`.
// It searches the whole world, so it suits a migration and not a hook.
//
//moongate:func each
func (m *itemModule) all(c *script.Call, template script.Opt[string]) script.Value {
	return visit(c, m.World.Items(), template, func(e *world.Item) string { return e.Template().ID })
}

// findTemplate returns the item template with that id, or nil.
//
//moongate:func template
func (m *itemModule) findTemplate(id string) script.Opt[*pack.Item] {
	return orNil(m.World.Content().Item(id))
}

// templates lists the ids of all item templates, sorted.
//
//moongate:func templates
func (m *itemModule) templates() []string { return slices.Sorted(maps.Keys(m.World.Content().Items)) }

// template is a read-only copy of what the item was made from.
//
//moongate:get Item.template
func (*itemModule) template(it *world.Item) *pack.Item { return it.Template() }

// templateID is the id of its template. It is quicker to read than template.id, which copies the template.
//
//moongate:get Item.template_id
func (*itemModule) templateID(it *world.Item) string { return it.Template().ID }

// rename gives it a name of its own; "" returns to the template's.
//
//moongate:set Item.name
func (m *itemModule) rename(it *world.Item, name string) { m.World.SetItemName(it, name) }

//moongate:get Item.name always
func (*itemModule) name(it *world.Item) string { return it.Name() }

// amount is the size of the stack.
//
//moongate:get Item.amount
func (*itemModule) amount(it *world.Item) int { return it.Amount() }

//moongate:set Item.amount
func (m *itemModule) setAmount(it *world.Item, amount int) error {
	return m.World.SetAmount(it, amount)
}

// graphic is what clients draw: at first, the template's itemId.
//
//moongate:get Item.graphic
func (*itemModule) graphic(it *world.Item) uint16 { return it.Graphic() }

//moongate:set Item.graphic
func (m *itemModule) setGraphic(it *world.Item, graphic uint16) { m.World.SetGraphic(it, graphic) }

//moongate:get Item.hue
func (*itemModule) hue(it *world.Item) uint16 { return it.Hue() }

//moongate:set Item.hue
func (m *itemModule) setHue(it *world.Item, hue uint16) { m.World.SetItemHue(it, hue) }

// movable is whether players may lift it.
//
//moongate:get Item.movable
func (*itemModule) movable(it *world.Item) bool { return it.Movable() }

//moongate:set Item.movable
func (m *itemModule) setMovable(it *world.Item, on bool) { m.World.SetMovable(it, on) }

// invisible is true if only staff see it. Then it is never in the way.
//
//moongate:get Item.hidden
func (*itemModule) invisible(it *world.Item) bool { return it.Is(world.Invisible) }

//moongate:set Item.hidden
func (m *itemModule) setInvisible(it *world.Item, on bool) {
	m.World.SetItemFlag(it, world.Invisible, on)
}

// weight is that of the whole stack and all inside it, in stones.
//
//moongate:get Item.weight
func (*itemModule) weight(it *world.Item) float64 { return it.Weight() }

// container is the item that it is directly inside.
//
//moongate:get Item.container
func (*itemModule) container(it *world.Item) script.Opt[*world.Item] {
	return orNil(it.Location().Container)
}

// holder is who wears, carries or drags it.
//
//moongate:get Item.holder
func (*itemModule) holder(it *world.Item) script.Opt[*world.Mobile] { return orNil(it.Holder()) }

// onGround is true if it lies on the map.
//
//moongate:get Item.on_ground
func (*itemModule) onGround(it *world.Item) bool { return it.OnGround() }

// contents is a new list of what is directly inside.
//
//moongate:get Item.contents
func (*itemModule) contents(it *world.Item) []*world.Item { return it.Contents() }

// moveTo puts it inside place if that is a container, or else on the ground there. No hook runs. A multi takes
// along what is aboard, unless the travel rules refuse a rider: it then returns false and their reason.
//
//moongate:method Item.move_to
func (m *itemModule) moveTo(it *world.Item, place script.Place) (bool, script.Opt[string], error) {
	to := m.locate(place)
	if found := it.Multi(); found != nil && to.OnGround() {
		refusal, err := m.World.Multis().Travel(found, to.At)
		return refusal == "", script.Opt[string]{Value: refusal, Set: refusal != ""}, err
	}
	return true, script.Opt[string]{}, m.World.Move(it, to)
}

// restack adds it to a like stack in its container, if there is one, and returns the stack that is left.
//
//moongate:method Item.restack
func (m *itemModule) restack(it *world.Item) *world.Item { return m.World.Restack(it) }

// remove deletes it and all inside it. It returns false if its delete hook refuses.
//
//moongate:method Item.delete always
func (m *itemModule) remove(it *world.Item) bool { return m.World.DeleteItem(it) }

// hookItem is the item whose hook this is.
//
//moongate:get ItemContext.item
func (*itemModule) hookItem(ctx *world.ItemHook) *world.Item { return ctx.Item }

// hookPlayer is who acts, which for monster_step_on is the monster. For create and delete it is the player who holds the item, or nil.
//
//moongate:get ItemContext.player
func (*itemModule) hookPlayer(ctx *world.ItemHook) *world.Mobile { return ctx.Player }

// hookSession is that player's session, or nil.
//
//moongate:get ItemContext.session
func (*itemModule) hookSession(ctx *world.ItemHook) *world.Session {
	if ctx.Player == nil {
		return nil
	}
	return ctx.Player.Session()
}

// hookTarget is what the item is dropped on, in a drop hook; nil for the ground.
//
//moongate:get ItemContext.target
func (*itemModule) hookTarget(ctx *world.ItemHook) script.Opt[world.Entity] {
	return script.Opt[world.Entity]{Value: ctx.Target, Set: ctx.Target != nil}
}

// reply sends a chat line to the player, if there is one.
//
//moongate:method ItemContext.reply
func (m *itemModule) reply(ctx *world.ItemHook, text string) {
	tell(m.World, m.hookSession(ctx), text, 0)
}
