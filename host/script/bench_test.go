package script_test

import (
	"fmt"
	"testing"

	lua "github.com/yuin/gopher-lua"
	luar "layeh.com/gopher-luar"

	"moongate/host/script"
)

// BenchmarkLuaHook runs from the world's RunHook to the return of a hook that reads its context.
func BenchmarkLuaHook(b *testing.B) {
	s := start(b, files{"content/base/wand.json": wand, "lua/x.lua": `
function on_item_items_magic_wand_double_click(ctx) return ctx.item == nil end`})
	it := s.spawn("wand")
	b.ReportAllocs()
	for b.Loop() {
		if s.use(it) {
			b.Fatal("the hook did not refuse")
		}
	}
}

// BenchmarkLuaCall compares dice.between with a Go function that does the same through luar, in one
// state and under one budget. The figures include the loop, whose own cost is given beside them.
func BenchmarkLuaCall(b *testing.B) {
	const calls = 10_000
	var s *shard
	between := func(low, high int32) int { return int(low) + s.world.Rand().IntN(int(high)-int(low)+1) }
	s = newShard(b, func(r *script.Registry) {
		r.Func("bench", "reflected", func(c *script.Call) int {
			L := lua.NewState(lua.Options{SkipOpenLibs: true})
			b.Cleanup(L.Close)
			return c.Return(luar.New(L, between))
		})
	})
	s.mustLoad(files{"lua/x.lua": fmt.Sprintf(`
for name, f in pairs{generated = dice.between, luar = bench.reflected()} do
  timer.define(name, function() local f = f; for _ = 1, %d do f(1, 6) end end)
end
timer.define("loop", function() for _ = 1, %[1]d do end end)`, calls)})
	names := []string{"generated", "luar", "loop"}
	spent := map[string]float64{}
	for b.Loop() {
		for _, name := range names {
			fn, _ := script.Lookup[*script.Func](s.rt, "timer handler", name)
			began := b.Elapsed()
			if err := fn.Call().Err; err != nil {
				b.Fatal(err)
			}
			spent[name] += float64(b.Elapsed() - began)
		}
	}
	for _, name := range names {
		b.ReportMetric(spent[name]/float64(b.N)/calls, name+"-ns")
	}
	b.ReportMetric(spent["luar"]/spent["generated"], "times-cheaper")
	b.ReportMetric((spent["luar"]-spent["loop"])/(spent["generated"]-spent["loop"]), "times-less-loop")
}
