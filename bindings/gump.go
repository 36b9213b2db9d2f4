package bindings

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"moongate/host/script"
	"moongate/host/service/window"
	"moongate/host/world"
)

const (
	maxElements   = 1000
	narrowestText = 20 // pixels
)

// elementKinds lists the key that names each kind of element, and its other keys besides x and y.
var elementKinds = []struct {
	key, others string
	kind        window.ElementKind
}{
	{"background", "width height", window.Background},
	{"tiled", "width height", window.Tiled},
	{"image", "hue", window.Image},
	{"item", "hue", window.ItemImage},
	{"shade", "width height", window.Shade},
	{"text", "hue width", window.Label},
	{"turn_to", "label hue art pressed", window.PageTurn},
	{"button", "label hue art pressed", window.Input},
	{"checkbox", "label hue art pressed checked", window.Input},
	{"radio", "label hue art pressed checked value", window.Input},
	{"field", "label hue width height value max", window.Input},
	{"integer", "label hue width height value min max", window.Input},
}

// gumpPart is an element with the table that described it.
type gumpPart struct {
	window.Element
	key     string
	number  int
	table   *script.Table
	caption string // what other clients call a control
}

// gump shows a player a window with art, coordinates and pages, and waits for the answer, as ask does. The browser shows its text and
// controls as a form. The keys are id, title, x, y and timeout, and the elements are its list part or elements.
//
//moongate:method Mobile.gump
func (m *mobileModule) gump(c *script.Call, mob *world.Mobile, gump *script.Table) (*script.Wait[script.Opt[map[string]script.Value]], error) {
	list, keyed := splitTable(gump)
	o := script.ToOptions(c, keyed, "the gump", "id", "title", "x", "y", "elements", "timeout")
	file, line := c.Where()
	f := newForm(field(c, o, "title", script.ToString[string]).Value, "", cmp.Or(field(c, o, "id", script.ToString[string]).Value, fmt.Sprint(file, ":", line)))
	f.Gump = &window.Gump{X: field(c, o, "x", script.ToInt[int16]).Or(80), Y: field(c, o, "y", script.ToInt[int16]).Or(50)}
	parts, err := readElements(c, append(list, field(c, o, "elements", toValues).Value...))
	if err == nil {
		err = f.addParts(c, parts)
	}
	if err != nil {
		return nil, err
	}
	for _, p := range parts {
		f.Gump.Elements = append(f.Gump.Elements, p.Element)
	}
	return awaitAnswer(m, c, mob, &f.Dialog, field(c, o, "timeout", script.ToSeconds), f.answer)
}

func readElements(c *script.Call, list []script.Value) (parts []*gumpPart, err error) {
	if len(list) > maxElements {
		return nil, fmt.Errorf("a gump holds at most %d elements, but this has %d", maxElements, len(list))
	}
	c.Charge(200 * len(list))
	var page uint8
	for i, v := range list {
		if !lua.LVAsBool(v) {
			continue
		}
		what := fmt.Sprint("element ", i+1)
		p := &gumpPart{Element: window.Element{Page: page}, number: i + 1, table: script.ToTable(c, v, what)}
		if err := p.read(c, what); err != nil {
			return nil, fmt.Errorf("%s: %w", what, err)
		} else if page = p.Page; p.key != "" {
			parts = append(parts, p)
		}
	}
	return parts, nil
}

func (p *gumpPart) read(c *script.Call, what string) error {
	var keys []string
	whose := what + ": "
	for _, k := range elementKinds {
		v := p.table.RawGetString(k.key)
		if keys = append(keys, k.key); v == lua.LNil {
			continue
		}
		o := script.ToOptions(c, p.table, what, strings.Fields(k.key+" x y "+k.others)...)
		size := func(key string) int16 { return optionOf(c, o, whose, key, script.ToInt[int16]).Value }
		id := func(key string) uint16 { return optionOf(c, o, whose, key, script.ToInt[uint16]).Value }
		p.key, p.Kind, p.Text = k.key, k.kind, optionOf(c, o, whose, "label", script.ToString[string]).Value
		p.X, p.Y, p.Width, p.Height = size("x"), size("y"), size("width"), size("height")
		p.Art, p.Pressed, p.Hue = id("art"), id("pressed"), id("hue")
		switch k.kind {
		case window.Background, window.Tiled, window.Image, window.ItemImage:
			p.Art = id(k.key)
		case window.PageTurn:
			p.Turn = optionOf(c, o, whose, k.key, script.ToInt[uint8]).Value
		case window.Label:
			p.Text = script.ToString[string](c, v, what+": text")
		}
		switch boxed := k.others == "width height"; {
		case boxed && (p.Width < 1 || p.Height < 1):
			return errors.New("it needs a width and a height above 0")
		case p.Height < 0 || p.Width < narrowestText && !boxed && (p.Width != 0 || p.isField()):
			return fmt.Errorf("it needs a width of %d or more, and no negative height", narrowestText)
		}
		return nil
	}
	if p.table.RawGetString("page") == lua.LNil {
		return fmt.Errorf("it must have one of the keys page, %s", strings.Join(keys, ", "))
	}
	p.Page = optionOf(c, script.ToOptions(c, p.table, what, "page"), whose, "page", script.ToInt[uint8]).Value
	return nil
}

// hasPage reports whether anything is on a page.
func hasPage(parts []*gumpPart, page uint8) bool {
	return page > 0 && slices.ContainsFunc(parts, func(p *gumpPart) bool { return p.Page == page })
}
