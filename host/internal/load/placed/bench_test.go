package placed

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"moongate/host/internal/load/terrain"
	"moongate/host/pack"
	"moongate/host/world"
)

// BenchmarkPlaced times the world's goroutine with 5,000 spawners of 5 monsters and 40,000 decorations.
func BenchmarkPlaced(b *testing.B) {
	entries := []string{`{"type": "mobile", "id": "hen", "body": 208}`, `{"type": "item", "id": "rug", "itemId": 9}`}
	for i := range 5000 {
		x, y := i%100*10, i/100*10
		entries = append(entries, fmt.Sprintf(`{"type": "spawner", "id": "s%d", "location": [%d, %d], "count": 5, "entries": "hen"}`, i, x, y))
		for j := range 8 {
			entries = append(entries, fmt.Sprintf(`{"type": "decoration", "id": "d%d_%d", "item": "rug", "points": [%d, %d]}`, i, j, x+j, y))
		}
	}
	content, problems := pack.Load(fstest.MapFS{
		"p/pack.toml": {Data: []byte("name = \"p\"\nversion = \"1.0.0\"")},
		"p/all.json":  {Data: []byte("[" + strings.Join(entries, ",") + "]")},
	}, pack.Options{})
	ground, err := terrain.Parse("land grass 3\nsize 1024 1024 grass\nstart 1 1")
	if err != nil || len(problems) > 0 {
		b.Fatal(err, problems)
	}
	plan, _ := NewPlan(ground, content)
	fresh := func() *System {
		s := New(world.New(ground, content, 1), func(err error) { b.Fatal(err) })
		s.Follow(plan)
		s.Finish()
		return s
	}
	s := fresh()
	b.Run("first placement", func(b *testing.B) {
		for b.Loop() {
			fresh()
		}
	})
	b.Run("unchanged reload", func(b *testing.B) {
		for b.Loop() {
			s.Follow(plan)
			s.Finish()
		}
	})
	b.Run("one edit", func(b *testing.B) { // all but Follow is off the tick
		edit := pack.Edit{Pack: "built", Put: []pack.Fields{{"type": "decoration", "id": "new", "item": "rug", "points": []any{1.0, 2.0}}}}
		for b.Loop() {
			next, _, err := content.Edited(edit)
			if err != nil {
				b.Fatal(err)
			}
			edited, _ := NewPlan(ground, next)
			edited.NoteEdit(edit)
			s.FollowEdit(edited)
		}
	})
	b.Run("its first tick", func(b *testing.B) {
		for b.Loop() {
			s.Follow(plan)
			s.Tick()
		}
		s.Finish()
	})
	b.Run("steady tick", func(b *testing.B) {
		for b.Loop() {
			s.Tick()
		}
	})
}
