package world

import (
	"errors"
	"fmt"

	"moongate/host/geo"
)

// Serial identifies an item or a mobile. It is never given to another, and its range tells the kind.
type Serial uint32

const (
	// Mobile serials start high so that Lua tables keyed by them hash instead of growing an array.
	firstMobileSerial Serial = 0x00100000
	firstItemSerial   Serial = 0x40000000
	lastItemSerial    Serial = 0x7DFFFFFF // protocols use the rest for things that are only shown
)

var errNoSerials = errors.New("this world has used up its serial numbers")

// IsItem reports whether s is in the range of items.
func (s Serial) IsItem() bool { return s >= firstItemSerial && s <= lastItemSerial }

func (s Serial) String() string {
	text := []byte("0x00000000") // by hand, since it is the key of every timer on an entity
	for i := len(text) - 1; s != 0; i, s = i-1, s>>4 {
		text[i] = "0123456789ABCDEF"[s&15]
	}
	return string(text)
}

// Entity is an *Item or a *Mobile. A pointer stays readable after deletion.
type Entity interface {
	Saved
	Serial() Serial
	Name() string
	// Position is where the entity is on the map; a carried item is where its holder is.
	Position() geo.Point
	Deleted() bool
	Stowed() bool
	Param(name string) any
	OwnParams() Params
}

// Item returns the item with that serial, or nil.
func (w *World) Item(s Serial) *Item { return w.items.get(s) }

// Mobile returns the mobile with that serial, or nil.
func (w *World) Mobile(s Serial) *Mobile { return w.mobiles[s] }

// Entity returns the item or mobile with that serial, or nil.
func (w *World) Entity(s Serial) Entity {
	if it := w.items.get(s); it != nil {
		return it
	}
	if m := w.mobiles[s]; m != nil {
		return m
	}
	return nil
}

// spot is a geo.Point packed small, because a world holds millions.
type spot struct {
	x, y  int16
	z     int8
	mapID uint8
}

func spotOf(p geo.Point) spot { return spot{int16(p.X), int16(p.Y), int8(p.Z), uint8(p.Map)} }

func (s spot) point() geo.Point {
	return geo.Point{X: int(s.x), Y: int(s.y), Z: int(s.z), Map: int(s.mapID)}
}

func errDeleted(e Entity) error { return fmt.Errorf("%s (%s) has been deleted", e.Name(), e.Serial()) }
