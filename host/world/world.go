// Package world holds a shard's entities and the only ways to change them.
//
// One goroutine owns a World, so nothing here takes a lock. Every mutator marks
// what it changed for the sender and the saver and, between Begin and Commit,
// records how to undo it. The package knows no protocol and no Lua: it speaks
// inward through events on the Bus and outward through notices.
package world

import (
	"math/rand/v2"
	"time"

	"moongate/host/geo"
	"moongate/host/pack"
)

// TickLength is how much simulation time one tick covers.
const TickLength = 100 * time.Millisecond

// ViewRange is how many tiles a player sees in each direction.
const ViewRange = 18

// Terrain is the ground and everything fixed on it.
type Terrain interface {
	Maps() []geo.MapInfo
	Tile(graphic uint16) geo.Tile
	// Start is where new characters begin.
	Start() geo.Point
	Step(from geo.Point, d geo.Direction, moves geo.Moves, o geo.Obstacles) (geo.Point, bool)
	Stand(p geo.Point, moves geo.Moves, o geo.Obstacles) (z int, ok bool)
	Rest(p geo.Point, height int, o geo.Obstacles) (z int, ok bool)
	Sight(a, b geo.Point, o geo.Obstacles) bool
	// FixedAt lists a tile's land and then its objects, lowest first.
	FixedAt(mapID, x, y int) []geo.Fixed
	// Footprints returns those of an item template, facing north and then clockwise.
	Footprints(template string) []*geo.Footprint
	// Site says why the map has no room on p's tile, between two heights, for a multi centred at height p.Z.
	Site(p geo.Point, low, high int, floats bool) geo.Misfit
	// Builtin reports whether the maps come from a pack, not from client files.
	Builtin() bool
}

// World is one simulated world.
type World struct {
	bus         Bus
	rand        *rand.Rand
	tick        uint64
	revisions   uint64
	timers      wheel
	journal     journal
	changes     Changes
	saving      Saving
	namedTimers NamedTimers
	ledger      Ledger
	effects     Effects
	decaying    decayQueue
	fitting     []*Item // the containers that are being filled as one; see Overfill
	relations   Relations

	players []*Session // oldest first
	windows Windows

	rules, shownRules *Rules // those in force, and those that players were last told of

	terrain     Terrain
	content     *pack.Content
	itemKinds   map[string]*kind[pack.Item]
	mobileKinds map[string]*kind[pack.Mobile]
	grid        grid
	multis      Multis
	regions     Regions

	items      itemIndex
	mobiles    map[Serial]*Mobile
	lastItem   Serial
	lastMobile Serial
	slots      []*Mobile
	freeSlots  []int32
	fixtures   Fixtures
	suspended  []Entity
	spawners   Spawners

	movement Movement
	accounts Accounts
	notes    map[string]map[string]*note // by kind and key
	packs    Packs
}

// New makes an empty world. The same seed and the same inputs give the same history.
func New(terrain Terrain, content *pack.Content, seed uint64) *World {
	w := &World{
		rand:        rand.New(rand.NewPCG(seed, 0)),
		itemKinds:   map[string]*kind[pack.Item]{},
		mobileKinds: map[string]*kind[pack.Mobile]{},
		items:       itemIndex{newer: map[Serial]*Item{}},
		mobiles:     map[Serial]*Mobile{},
		lastItem:    firstItemSerial - 1,
		lastMobile:  firstMobileSerial - 1,
		windows:     noWindows{},
		notes:       map[string]map[string]*note{},
	}
	w.rules, w.shownRules = &defaultRules, &defaultRules
	w.movement.world, w.saving.w, w.effects.w = w, w, w
	w.fixtures = Fixtures{w: w, byID: map[string]*Item{}}
	w.spawners = Spawners{w: w, byNumber: map[int32]*Spawner{}, byID: map[string]*Spawner{}}
	w.packs = Packs{w: w, byName: map[string]*packData{}}
	w.namedTimers = NamedTimers{w: w, byID: map[int64]*NamedTimer{}, byKey: map[namedTimerKey]*NamedTimer{}, count: map[string]int{}}
	w.accounts = Accounts{world: w, byName: map[string]*Account{}, byFolded: map[string]*Account{}, everNamed: map[string][]Serial{}}
	w.relations = Relations{w: w, teams: map[[2]string]Standing{}, followers: map[*Mobile][]*Mobile{}, waiting: map[Serial][]*Mobile{}}
	w.bind(terrain, content)
	return w
}

// Bus carries this world's events.
func (w *World) Bus() *Bus { return &w.bus }

// Rand is the world's seeded source of chance. Rolls are not undone.
func (w *World) Rand() *rand.Rand { return w.rand }

// Tick counts the ticks that the world has lived.
func (w *World) Tick() uint64 { return w.tick }

// Now is simulation time: how long the world has lived.
func (w *World) Now() time.Duration { return time.Duration(w.tick) * TickLength }

// Advance moves the clock on by one tick and fires the timers that fall due.
func (w *World) Advance() {
	w.tick++
	w.timers.fire(w.tick)
	w.sweepDecay()
	w.effects.repeatWeather()
}

// Counts returns how many items and mobiles exist, offline characters and their belongings included.
func (w *World) Counts() (items, mobiles int) { return w.items.count, len(w.mobiles) }
