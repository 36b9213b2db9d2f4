package store

import (
	"moongate/host/pack"
	"moongate/host/service/dice"
)

// itemLook is what an item keeps of its template while its pack is gone.
type itemLook struct {
	Name      string  `json:"name"`
	Pack      string  `json:"pack"`
	Graphic   uint16  `json:"graphic"`
	Hue       int     `json:"hue,omitempty"`
	Weight    float64 `json:"weight,omitempty"`
	Stackable bool    `json:"stackable,omitempty"`
	Movable   bool    `json:"movable,omitempty"`
	Container bool    `json:"container,omitempty"`
	Gump      uint16  `json:"gump,omitempty"`
	MaxItems  int     `json:"max_items,omitempty"`
	Layer     uint8   `json:"layer,omitempty"`
}

func lookOfItem(t *pack.Item) itemLook {
	return itemLook{t.Name, t.Pack, t.Graphic, t.Hue.Min(), t.Weight, t.Stackable, t.Movable, t.Container, t.Gump, t.MaxItems, uint8(t.Layer)}
}

func (l itemLook) template(id string) *pack.Item {
	return &pack.Item{
		ID: id, Name: l.Name, Pack: l.Pack, Graphic: l.Graphic, Hue: dice.Fixed(l.Hue), Weight: l.Weight, Stackable: l.Stackable,
		Movable: l.Movable, Container: l.Container, Gump: l.Gump, MaxItems: l.MaxItems, Layer: pack.Layer(l.Layer),
	}
}

// mobileLook is the same for a mobile.
type mobileLook struct {
	Name      string `json:"name"`
	Pack      string `json:"pack"`
	Body      uint16 `json:"body"`
	Hits      int    `json:"hits"`
	Mana      int    `json:"mana"`
	Stamina   int    `json:"stamina"`
	Notoriety int    `json:"notoriety"`

	Title        string `json:"title,omitempty"`
	Strength     int    `json:"strength"`
	Dexterity    int    `json:"dexterity"`
	Intelligence int    `json:"intelligence"`
	Level        int    `json:"level"`
}

func lookOfMobile(t *pack.Mobile) mobileLook {
	return mobileLook{t.Name, t.Pack, t.Variants[0].Body, t.Hits, t.Mana, t.Stamina, t.Notoriety, t.Title, t.Strength, t.Dexterity, t.Intelligence, t.Level}
}

func (l mobileLook) template(id string) *pack.Mobile {
	return &pack.Mobile{
		ID: id, Name: l.Name, Pack: l.Pack, Hits: l.Hits, Mana: l.Mana, Stamina: l.Stamina, Notoriety: l.Notoriety,
		Title: l.Title, Strength: l.Strength, Dexterity: l.Dexterity, Intelligence: l.Intelligence, Level: l.Level,
		Variants: []pack.Variant{{Body: l.Body, Weight: 1}},
	}
}
