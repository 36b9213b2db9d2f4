// Package pack loads a shard's content folder: pack manifests, their order, and the templates in them.
//
// Loading touches nothing but the file system it is given, so it can run off the tick. The result is
// never changed afterwards, and any goroutine may read it.
package pack

import (
	"io/fs"
	"strings"

	"moongate/host/diag"
	"moongate/host/geo"
	"moongate/host/service/dice"
)

// Content is everything that the packs in use define. Ids are lower case.
type Content struct {
	// Builtin marks the program's own packs, which the owner cannot correct, so scripts that they lack are no error.
	Builtin bool

	Packs   []*Pack // in load order: a pack comes after those it depends on
	Items   map[string]*Item
	Mobiles map[string]*Mobile
	Maps    []*Map // by rising Index

	Spawners    []*Spawner
	spawnNames  map[string]string // templates' ids, by their folded spelling
	Teleporters []*Teleporter
	Decorations []*Decoration

	Written  map[string]Written // those three, and maps, regions and locations, by Key
	placed   []placedFile
	problems diag.List // those that it was loaded with

	Regions   map[string]*Region
	Weathers  map[string]*Weather
	Locations map[string]*Location

	LootTables       map[string]*LootTable
	ContainerLayouts map[string]*ContainerLayout
	Data             map[string]*Data // the types that packs declare, by TypeKey
	Partial          bool             // a file or a pack could not be read at all
	Found            []*Pack          // every pack, those that are off included, by folder
	params           declaredParams
	types            []string               // those that the host reads
	unclaimed        map[string][]*entry    // the entries of other types, by TypeKey
	dataRead         map[string]dataReading // like params, it belongs to the world's goroutine

	// Settings are those of the lua folder and of every pack, on or off, by folded name.
	Settings map[string]*Setting

	// Patches has the files that patch an entry, as paths to show, by its TypeKey and id: "spawner/orcs".
	Patches map[string][]string

	// FormerItems and FormerMobiles lead from an id that is no longer in use to the template that claims its entities.
	FormerItems   map[string]*Item
	FormerMobiles map[string]*Mobile
}

// Item returns the item template with this id, in any case, or nil.
func (c *Content) Item(id string) *Item { return c.Items[normalID(id)] }

// Mobile returns the mobile template with this id, in any case, or nil.
func (c *Content) Mobile(id string) *Mobile { return c.Mobiles[normalID(id)] }

// Pack returns the pack in use that has this name, in any case, or nil.
func (c *Content) Pack(name string) *Pack {
	for _, p := range c.Packs {
		if strings.EqualFold(p.Name, name) {
			return p
		}
	}
	return nil
}

func normalID(id string) string { return strings.ToLower(strings.TrimSpace(id)) }

// Pack is one folder or zip of content with a pack.toml.
type Pack struct {
	Name         string
	Version      string
	Description  string
	Dir          string   // the path to show in messages, such as "content/base"
	FS           fs.FS    // rooted at the pack's folder
	System       bool     // it is one of the optional systems that a release builds on its own lua folder
	Terrain      string   // "builtin", "uo", or "" for both
	Dependencies []string // names of the packs that it loads after, sorted; optional ones only if they are on
	// Named lists all that its pack.toml depends on, with the optional packs that are absent or off.
	Named     []string
	Overrides []string       // names of the Lua hooks that this pack replaces on purpose
	Lua       []string       // every .lua file below lua/, as sorted paths in FS; lib/ and tests included
	JSON      []string       // the JSON files that had anything in them, as paths in FS
	Settings  map[string]any // string, float64 or bool, with the owner's values in force
	Off       string         // why it is not in use; "" if it is
	types     []dataType
}

// MaxUnitWeight is the most that one of a stack may weigh.
const MaxUnitWeight = maxAmount

// Item is an item template, with its parent's values and the defaults filled in.
type Item struct {
	ID          string
	Aliases     []string `lua:"-"` // what other servers call it; not inherited
	Name        string   // the id, with spaces, when none is given
	Pack        string
	File        string // the path to show in messages
	Line        int
	Category    string
	Description string
	Graphic     uint16
	Sprite      *Sprite `lua:"-"` // nil for the built-in art
	Multi       *Multi  `lua:"-"` // nil unless it has a footprint
	Hue         dice.Roll
	GoldValue   dice.Roll
	Weight      float64 // stones, for one of a stack
	Stackable   bool
	Movable     bool
	Container   bool
	Contents    []string // ids of the items that a new container holds
	Gump        uint16   `lua:"-"` // the container's window; 0 unless Container
	Layout      string   `lua:"-"` // the id of its container layout; "" for none
	Bounds      Bounds   `lua:"-"`
	MaxItems    int      // 0 unless it is a container
	MaxWeight   int      // stones; 0 is no limit
	Layer       Layer    // "none" if it cannot be worn
	ScriptID    string   // "" for no script
	LootTables  []string
	Tags        []string
	Params      map[string]any // plain data for scripts
}

// Mobile is a creature template, with its parent's values and the defaults filled in.
type Mobile struct {
	ID           string
	Aliases      []string `lua:"-"` // what other servers call it; not inherited
	Name         string   // the title, or else the id with spaces, when none is given
	Title        string   // "" when it serves as the name
	Pack         string
	File         string // the path to show in messages
	Line         int
	Category     string
	Description  string
	AI           string // a temperament; "" for none
	Brain        string // a Lua brain; "" for none
	Strength     int
	Dexterity    int
	Intelligence int
	Hits         int
	MaxHits      int
	Mana         int
	Stamina      int
	Level        int
	Attack       int
	Defense      int
	Exp          int
	Pace         int       // in percent of the usual
	Moves        geo.Moves `lua:"-"` // 0 is walking
	MinDamage    int
	MaxDamage    int
	ArmorRating  int
	Fame         int
	Karma        int
	Notoriety    int            `lua:"-"` // 1 innocent, 2 ally, 3 attackable, 4 criminal, 5 enemy, 6 murderer, 7 invulnerable
	Skills       map[string]int // in tenths of a point, by snake_case name
	Sounds       map[string]int
	Resistances  map[string]int
	DamageTypes  map[string]int
	Sprite       *Sprite   `lua:"-"` // nil for the built-in art
	Variants     []Variant // at least one
	LootTables   []string
	Teams        []string
	Tags         []string
	Params       map[string]any // plain data for scripts
}

// Variant is one look that a mobile can be born with.
type Variant struct {
	Name      string
	Weight    int // its share of spawns; at least 1
	Body      uint16
	Hue       dice.Roll
	HairStyle uint16 // an item graphic; 0 for none
	HairHue   dice.Roll
	Equipment []Equipment
}

// Equipment is one thing that a new mobile wears.
type Equipment struct {
	Template string // the id of an item
	Layer    Layer
}

// Map names a map file. Reading the file is the terrain's business.
type Map struct {
	ID    string
	Name  string
	Index int    // the facet number
	File  string // the map file's path, to show in messages
	Path  string // the map file's path in Pack.FS
	Pack  *Pack
	// Without lists the map's own items that are not placed.
	Without []Omission
}
