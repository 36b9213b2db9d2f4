package bindings

import (
	"moongate/host/pack"
	"moongate/host/script"
	"moongate/host/world"
)

// add makes a region, which is saved. It takes the fields of a pack's region, and these: multi, an item for it to follow;
// barred, a mobile, a team's name or a list of those to keep out; and override = true, to replace one that add has made.
//
//moongate:func add
func (m *regionModule) add(c *script.Call, fields map[string]script.Value) (*region, error) {
	var spec world.RegionSpec
	override := takeOverride(c, fields)
	changes, err := readRegionTable(c, fields, &spec)
	if err != nil {
		return nil, err
	} else if _, made := m.World.Regions().Spec(changes.ID()); made && !override {
		return nil, errMadeTwice("region", changes.ID())
	}
	return m.set(spec, changes)
}

// update replaces some fields of a region that add has made, and returns it as it is now. false removes a field.
//
//moongate:func update
func (m *regionModule) update(c *script.Call, id string, fields map[string]script.Value) (*region, error) {
	spec, _ := m.World.Regions().Spec(id)
	changes, err := readRegionTable(c, fields, &spec)
	if err == nil {
		err = checkUpdate("region", id, spec.Fields, changes)
	}
	if err != nil {
		return nil, err
	}
	return m.set(spec, changes)
}

func (m *regionModule) set(spec world.RegionSpec, changes pack.Fields) (*region, error) {
	spec.Fields = spec.Fields.With(changes)
	id, err := m.World.Regions().Set(spec)
	return m.World.Regions().Get(id), err
}

// readRegionTable puts a table's handles in spec, and returns the rest.
func readRegionTable(c *script.Call, table fieldTable, spec *world.RegionSpec) (pack.Fields, error) {
	if v, given := take(table, "multi"); v != nil {
		spec.Multi = script.ToObject[world.Item](c, v, "the field multi").Serial()
	} else if given {
		spec.Multi = 0
	}
	v, given := take(table, "barred")
	changes, err := toFields(c, "region", table, "go")
	if given && err == nil {
		barred, teams := &world.Audience{}, []any{}
		if v != nil {
			barred = toAudience(c, v, "the field barred")
		}
		for _, team := range barred.Teams {
			teams = append(teams, team)
		}
		changes["barred"], spec.Barred = teams, barred.Mobiles
	}
	return changes, err
}

// remove takes away a region that add has made. It returns false if there is no such region, or if it is a pack's.
//
//moongate:func remove
func (m *regionModule) remove(id string) bool { return m.World.Regions().Remove(id) }

// fields is a copy of the fields of a region that add has made, as a pack's JSON would hold them. It is nil for a pack's.
//
//moongate:get Region.fields
func (m *regionModule) fields(r *region) script.Opt[map[string]any] {
	spec, made := m.World.Regions().Spec(r.ID)
	return script.Opt[map[string]any]{Value: spec.Fields, Set: made}
}

// multi is the item that it follows, or nil.
//
//moongate:get Region.multi
func (m *regionModule) multi(r *region) script.Opt[*world.Item] {
	return orNil(m.World.Item(world.Serial(r.Multi)))
}

// barred lists the names of the teams that it keeps out, and then the mobiles. Those of its ancestors are not listed.
//
//moongate:get Region.barred
func (m *regionModule) barred(r *region) (all []world.Value) {
	for _, team := range r.BarredTeams {
		all = append(all, team)
	}
	for _, serial := range r.BarredMobiles {
		if m.World.Mobile(world.Serial(serial)) != nil {
			all = append(all, world.Serial(serial))
		}
	}
	return all
}
