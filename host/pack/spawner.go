package pack

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
	"time"

	"moongate/host/geo"
	"moongate/host/internal/load/textfile"
)

// Spawner keeps an area stocked with creatures or items.
type Spawner struct {
	ID                 string
	Name               string
	File               string // the path to show in messages
	At                 Site
	Count              int // how many it keeps; no more than its entries allow
	MinDelay, MaxDelay time.Duration
	Area               []Box // where they appear: its region, its bounds or its home range
	WalkingRange       int   // how far its creatures may roam from where they appeared
	Team               int
	Entries            []SpawnEntry // without those whose names dangle
	Params             map[string]any
	// Incomplete says that its region or some of its entries were left out.
	Incomplete bool
	// Written is its entry as text, which does not change with what other files define.
	Written string
}

// SpawnEntry is one thing that a spawner makes.
type SpawnEntry struct {
	Template string // a key of Content.Items if Item, and else of Content.Mobiles
	Item     bool
	Weight   int // its share of spawns; at least 1
	Max      int // how many of it there may be at once
	Amount   int // the size of an item's stack
}

const maxSpawnCount = 1_000_000

//moongate:loader 80
func loadSpawners(l *loader) {
	names := newSpawnNames(l.content)
	l.content.spawnNames = names.folded
	for _, e := range l.take("spawner") {
		if s, located := readSpawner(e, names); located {
			l.content.Spawners = append(l.content.Spawners, s)
		}
	}
}

func readSpawner(e *entry, names *spawnNames) (*Spawner, bool) {
	s := &Spawner{ID: e.id, Name: e.defaultName(), File: e.at.file, Count: 1}
	var located bool
	s.At, located = e.site("location", e.siteMap("map", 0))
	e.label("name", &s.Name)
	e.allow("description")
	e.whole("count", &s.Count, 0, maxSpawnCount)
	e.whole("team", &s.Team, 0, maxAmount)
	e.params(&s.Params)
	readSpawnDelays(e, s)
	readSpawnArea(e, s)
	readSpawnEntries(e, s, names)
	for _, f := range e.fields {
		s.Written += fmt.Sprintln(f.Key, textfile.Plain(f.Value))
	}
	f := e.get("entries")
	s.Incomplete = s.Area == nil || f != nil && len(s.Entries) < len(textfile.Elements(f.Value))
	e.finish()
	return s, located
}

func readSpawnDelays(e *entry, s *Spawner) {
	low, high := e.spawnDelay("minDelay", &s.MinDelay), e.spawnDelay("maxDelay", &s.MaxDelay)
	switch {
	case !low && !high:
		s.MinDelay, s.MaxDelay = 5*time.Minute, 10*time.Minute
	case !low:
		s.MinDelay = s.MaxDelay
	case !high:
		s.MaxDelay = s.MinDelay
	case s.MinDelay > s.MaxDelay:
		s.MinDelay, s.MaxDelay = s.MaxDelay, s.MinDelay
	}
}

// clockDelay matches hours:minutes:seconds, with any days before a dot.
var clockDelay = regexp.MustCompile(`^(?:(\d+)\.)?(\d+):(\d\d?):(\d\d?(?:\.\d+)?)$`)

func (o *object) spawnDelay(name string, to *time.Duration) bool {
	f := o.get(name)
	if f == nil {
		return false
	}
	seconds, ok := f.Value.Float()
	if parts := clockDelay.FindStringSubmatch(f.Value.Text); parts != nil {
		seconds, ok = 0, true
		for i, unit := range []float64{86400, 3600, 60, 1} {
			n, _ := strconv.ParseFloat(parts[i+1], 64)
			seconds += n * unit
		}
	} else if d, err := time.ParseDuration(f.Value.Text); err == nil {
		seconds, ok = d.Seconds(), true
	}
	if !ok || seconds < 0 || seconds > maxAmount {
		return o.wrong(f, f.Value, `a number of seconds, or a time such as "5m" or "00:05:00"`, "")
	}
	*to = time.Duration(seconds * float64(time.Second))
	return true
}

func readSpawnArea(e *entry, s *Spawner) {
	home := 4
	e.whole("homeRange", &home, 0, math.MaxInt16)
	s.Area, s.WalkingRange = []Box{{geo.Around(s.At.Point, home), geo.MinZ, geo.MaxZ}}, home
	e.whole("walkingRange", &s.WalkingRange, 0, math.MaxInt16)
	if bounds := e.child("bounds|spawnBounds"); bounds != nil {
		a, _ := bounds.site("start", s.At.Map)
		b, _ := bounds.site("end", s.At.Map)
		bounds.finish()
		s.Area[0].Rect = geo.Rect{MinX: min(a.X, b.X), MinY: min(a.Y, b.Y), MaxX: max(a.X, b.X), MaxY: max(a.Y, b.Y), Map: s.At.Map}
		if !a.Grounded && !b.Grounded {
			s.Area[0].MinZ, s.Area[0].MaxZ = min(a.Z, b.Z), max(a.Z, b.Z)
		}
	}
	var region string
	if e.text("region", &region) && region != "" {
		s.Area = spawnRegion(e, region, s.At.Map)
	}
}

// spawnRegion finds the area of a region on a map, by its id or else by its name.
func spawnRegion(e *entry, name string, mapID int) []Box {
	l := e.l
	found := l.content.Region(name)
	if l.regions != nil {
		found = l.regions(name)
	}
	if found != nil && found.Multi != 0 {
		l.fail(e.placeOf("region"), "Give it a homeRange or bounds.", "a spawner cannot use the region %q, which follows a multi", found.ID)
		return nil
	}
	if found == nil || found.Map != mapID {
		found = nil
		for _, r := range l.content.Regions {
			if r.Map == mapID && strings.EqualFold(r.Name, name) && (found == nil || r.ID < found.ID) {
				found = r
			}
		}
	}
	if found != nil && len(found.Area) > 0 {
		return found.Area
	}
	if !l.unread {
		l.warn(e.placeOf("region"), lines(guess(l, name, l.content.Regions), "The spawner makes nothing."),
			"no pack defines a region %.60q with an area on map %d", name, mapID)
	}
	return nil
}
