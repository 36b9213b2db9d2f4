package bindings

import (
	"fmt"
	"maps"
	"slices"

	"moongate/host/diag"
	"moongate/host/pack"
	"moongate/host/script"
)

// fieldTable is the table that a script gives for a region or a spawner.
type fieldTable = map[string]script.Value

// take removes a field that no pack's entry could hold. false is returned as nil, and counts as given.
func take(table fieldTable, name string) (v script.Value, given bool) {
	v, given = table[name]
	if delete(table, name); given && v.Type().String() == "boolean" && v.String() == "false" {
		return nil, true
	}
	return v, given
}

// toFields turns a table into what a pack's JSON would hold. The field named point may also be a handle, or a place with a map.
func toFields(c *script.Call, kind string, table fieldTable, point string) (pack.Fields, error) {
	const readCost = 500
	c.Charge(readCost)
	fields := pack.Fields{}
	for _, name := range slices.Sorted(maps.Keys(table)) {
		v, what := table[name], "the field "+name
		if name == point && v.Type().String() == "userdata" && !script.IsTable(v) {
			at := script.ToPlace(c, v, what).At
			fields[name] = map[string]any{"x": float64(at.X), "y": float64(at.Y), "z": float64(at.Z), "map": float64(at.Map)}
		} else {
			fields[name] = script.ToParam(c, v, what)
		}
	}
	if place, ok := fields[point].(map[string]any); ok && place["map"] != nil {
		if fields.Get("map") == nil {
			fields["map"] = place["map"]
		}
		delete(place, "map")
	}
	switch params := fields["params"].(type) {
	case []any:
		if len(params) == 0 { // Lua cannot tell an empty list from an empty object
			fields["params"] = false
		}
	case map[string]any:
		for _, name := range slices.Sorted(maps.Keys(params)) {
			if _, err := script.CheckParam(c, kind, name, params[name]); err != nil {
				return nil, err
			}
		}
	}
	return fields, nil
}

// takeOverride reads whether an add may replace what is there.
func takeOverride(c *script.Call, table fieldTable) bool {
	v, _ := take(table, "override")
	return v != nil && script.ToBool[bool](c, v, "the field override")
}

func errMadeTwice(kind, id string) error {
	return diag.Problem{
		Message: fmt.Sprintf("there is already a %s %q", kind, id),
		Hint:    fmt.Sprintf("What %s.add makes is saved. Change it with %[1]s.update, or replace it by adding override = true.", kind),
	}
}

// checkUpdate explains why changes cannot be made to the fields that were found for an id.
func checkUpdate(kind, id string, fields, changes pack.Fields) error {
	if fields == nil {
		return diag.Problem{Message: fmt.Sprintf("%s.add has made no %[1]s %.60q", kind, id), Hint: "One that a pack defines is changed in its file."}
	} else if changes.Get("id") != nil && changes.ID() != fields.ID() {
		return diag.Problem{Message: fmt.Sprintf("the id of a %s cannot be changed", kind), Hint: "Remove it, and add another."}
	}
	return nil
}
