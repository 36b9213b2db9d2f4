package bindings

import (
	"cmp"
	"fmt"
	"time"

	"moongate/host/geo"
	"moongate/host/script"
	"moongate/host/service/window"
	"moongate/host/world"
)

// targetOptions says what kind of cursor to show.
type targetOptions struct {
	Prompt  string                    // A chat line to show with it.
	Ground  bool                      // Whether bare ground may be picked too.
	Intent  string                    `type:"\"neutral\"|\"harmful\"|\"helpful\""` // Its colour.
	Multi   string                    // The item template of a multi to show under the pointer. Bare ground may then be picked.
	Facing  script.Opt[string]        // The way that the multi faces; "north" by default.
	Preview []previewPart             // Things for the browser to show under the pointer, in place of a multi. Bare ground may then be picked.
	Timeout script.Opt[time.Duration] // The seconds after which it is cancelled.
}

// previewPart is one thing to show under the pointer.
type previewPart struct {
	Graphic uint16
	Name    string // By which the browser picks its art; that of the graphic by default.
	X, Y, Z int8   // From the tile under the pointer.
}

const maxPreviewParts = 1024

func previewOfParts(w *world.World, given []previewPart) window.Preview {
	var parts []geo.Part
	for _, p := range given[:min(len(given), maxPreviewParts)] {
		tile := w.Terrain().Tile(p.Graphic)
		tile.Name = cmp.Or(p.Name, tile.Name)
		parts = append(parts, geo.Part{Tile: tile, Graphic: p.Graphic, X: int(p.X), Y: int(p.Y), Z: int(p.Z)})
	}
	return window.Preview{Footprint: &geo.Footprint{Client: geo.NoClientMulti, Parts: parts}, Client: geo.NoClientMulti}
}

// target is what a player picked. It can be used as a Place.
type target struct {
	Item         script.Opt[*world.Item]
	Mobile       script.Opt[*world.Mobile]
	X, Y, Z, Map int
}

func targetOf(t *window.Target) script.Opt[target] {
	if t == nil {
		return script.Opt[target]{}
	}
	item, _ := t.Entity.(*world.Item)
	mobile, _ := t.Entity.(*world.Mobile)
	return script.Some(target{orNil(item), orNil(mobile), t.At.X, t.At.Y, t.At.Z, t.At.Map})
}

func previewOf(w *world.World, template, facing string) (window.Preview, error) {
	d, err := direction(facing)
	if template == "" || err != nil {
		return window.Preview{}, err
	}
	f, err := w.Multis().Footprint(template, d)
	if err != nil {
		return window.Preview{}, err
	}
	if f.Client == geo.NoClientMulti {
		return window.Preview{Footprint: f, Client: w.Content().Item(template).Multi.Preview}, nil
	}
	return window.Preview{Footprint: f, Client: f.Client}, nil
}

// askTarget shows a player a target cursor, and returns what they pick within their view. Reach and
// line of sight are for the script to check. It returns nil if they cancel, leave or get another cursor.
//
//moongate:method Mobile.target
func (m *mobileModule) askTarget(c *script.Call, mob *world.Mobile, options script.Opt[targetOptions]) (*script.Wait[script.Opt[target]], error) {
	o, s := options.Value, mob.Session()
	intent, ok := map[string]window.CursorIntent{"": window.Neutral, "neutral": window.Neutral, "harmful": window.Harmful, "helpful": window.Helpful}[o.Intent]
	if !ok {
		return nil, fmt.Errorf(`the intent must be "neutral", "harmful" or "helpful", got %q`, o.Intent)
	}
	preview, err := previewOf(m.World, o.Multi, o.Facing.Or("north"))
	if err != nil {
		return nil, err
	}
	if len(o.Preview) > 0 {
		preview = previewOfParts(m.World, o.Preview)
	}
	if s == nil || s.Ended() {
		return nil, nil
	}
	wait := script.Suspend[script.Opt[target]](c)
	withdraw := func() { m.Windows.CancelTarget(s) }
	wait.OnAbandon(withdraw)
	answered := deadline(m.World, o.Timeout, withdraw)
	if !m.Windows.Aimed(s) {
		tell(m.World, s, o.Prompt, 0)
	}
	cursor := window.Cursor{Ground: o.Ground || preview.Footprint != nil, Intent: intent, Preview: preview}
	return wait, m.Windows.AskTarget(s, cursor, func(t *window.Target) {
		answered()
		wait.Resume(targetOf(t))
	})
}
