package pack

import (
	"fmt"
	"reflect"
	"slices"
	"testing"
	"testing/fstest"
)

func TestEditedContentIsWhatALoadWouldRead(t *testing.T) {
	t.Parallel()
	files := fstest.MapFS{
		"built/pack.toml": {Data: []byte("name = \"built\"\nversion = \"1\"")},
		"town/pack.toml":  {Data: []byte("name = \"town\"\nversion = \"1\"")},
		"town/den.json":   {Data: []byte(`{"type": "region", "id": "den", "area": {"x1": 1, "y1": 1, "x2": 2, "y2": 2}}`)},
		"town/hens.json": {Data: []byte(`[{"type": "mobile", "id": "hen", "body": 208},
			{"type": "spawner", "id": "hens", "location": [1, 1], "region": "den", "entries": "hen"}]`)},
		"town/rugs.json": {Data: []byte(`[{"Type": "Decoration", "ID": "Rugs", "graphic": 9, "points": [[1, 1], [2, 2]], "odd": 1},
			{"type": "decoration", "id": "mats", "graphic": 8, "points": [3, 3], "params": {"soft": true}}]`)},
		"town/dye.json": {Data: []byte(`{"type": "decoration", "id": "rugs", "patch": true, "hue": 5}`)},
	}
	picture := func(c *Content) (lines []string) {
		for _, d := range c.Decorations {
			lines = append(lines, fmt.Sprint(d.ID, d.Hue, d.Name, len(d.Sites), d.Params))
		}
		for _, s := range c.Spawners {
			lines = append(lines, fmt.Sprint(s.ID, s.Count, s.Area))
		}
		slices.Sort(lines)
		return append(lines, fmt.Sprint(c.Written, len(c.Patches), len(c.params.sets)))
	}
	content, _ := Load(files, Options{})
	rugs := Fields{"type": "decoration", "id": "rugs"}
	for i, e := range []Edit{
		{Put: []Fields{{"type": "decoration", "id": "new", "graphic": 7.0, "points": []any{5.0, 5.0}, "params": map[string]any{"a": true}}}},
		{Put: []Fields{rugs.With(Fields{"patch": "optional", "name": "a rug"})}},
		{Put: []Fields{rugs.With(Fields{"patch": "remove"})}},
		{Put: []Fields{{"type": "region", "id": "den", "patch": true, "area": map[string]any{"x1": 1.0, "y1": 1.0, "x2": 9.0, "y2": 9.0}}}},
		{Put: []Fields{{"type": "spawner", "id": "hens", "patch": true, "count": 4.0}}},
		{Remove: []Fields{{"type": "region", "id": "den"}, {"type": "spawner", "id": "hens"}}},
	} {
		e.Pack = "built"
		e.Seen, _ = content.Built(e.Pack)
		next, _, err := content.Edited(e)
		if err != nil {
			t.Fatalf("edit %d: %v", i, err)
		}
		text, _ := next.Built(e.Pack)
		files["built/built.json"] = &fstest.MapFile{Data: []byte(text)}
		if loaded, _ := Load(files, Options{}); !reflect.DeepEqual(picture(next), picture(loaded)) {
			t.Fatalf("edit %d gave\n%q, and a load\n%q", i, picture(next), picture(loaded))
		}
		content = next
	}
	seen, _ := content.Built("built")
	if next, _, err := content.Edited(Edit{Pack: "built", Seen: seen, Remove: []Fields{rugs}}); err != nil || len(next.Decorations) != 3 {
		t.Errorf("the rugs, which draw a warning, did not come back: %v", err)
	}
}
