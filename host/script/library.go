package script

import (
	"fmt"
	"maps"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"moongate/host/diag"
)

// export is a function in the table that a library returned.
type export struct {
	fn *lua.LFunction
	by origin // its file is empty until a pack replaces it
}

func functionsOf(exports lua.LValue) map[string]export {
	found := map[string]export{}
	if table, ok := exports.(*lua.LTable); ok {
		table.ForEach(func(key, value lua.LValue) {
			name, named := key.(lua.LString)
			if fn, ok := value.(*lua.LFunction); ok && named {
				found[string(name)] = export{fn: fn}
			}
		})
	}
	return found
}

// linkedNames are those that a library offers from other libraries, which lua/lib/facade.lua keeps in its metatable.
func linkedNames(exports lua.LValue) (names []string) {
	if table, ok := exports.(*lua.LTable); ok {
		if meta, ok := table.Metatable.(*lua.LTable); ok {
			if links, ok := meta.RawGetString("links").(*lua.LTable); ok {
				links.ForEach(func(name, _ lua.LValue) { names = append(names, name.String()) })
			}
		}
	}
	return names
}

// checkReplacements looks at what a pack, now that all its files have run, has assigned to the libraries of others.
// Two packs may replace one function if the second depends on the first, or still calls it.
func (s *state) checkReplacements(pack string) {
	for _, lib := range s.files {
		for name, now := range functionsOf(lib.exports) {
			old, had := lib.functions[name]
			if old.fn == now.fn {
				continue
			}
			if lib.Pack != pack {
				now.by.pack = pack
				now.by.file, now.by.line = (&Func{fn: now.fn}).Where()
			}
			if near := diag.Suggest(name, append(slices.Collect(maps.Keys(lib.functions)), linkedNames(lib.exports)...)); !had && near != "" && now.by.file != "" && now.by.file != lib.Name {
				s.problems = append(s.problems, now.by.warning(fmt.Sprintf("%s has no function %q to replace", lib.Name, name), fmt.Sprintf("Did you mean %q?", near)))
			} else if old.by.file != "" && s.conflictsWith(old.by, now.by) && !wraps(now.fn, old.fn) {
				p := replacedTwice(fmt.Sprintf("the function %q of %s", name, lib.Name), now.by, old.by)
				p.File, p.Line = now.by.file, now.by.line
				s.problems = append(s.problems, p)
			}
			lib.functions[name] = now
		}
	}
}

// wraps reports whether a function has kept another in a local, directly or through the functions that it has kept.
func wraps(outer, inner *lua.LFunction) bool {
	kept := []*lua.LFunction{outer}
	for i := 0; i < len(kept); i++ {
		for _, upvalue := range kept[i].Upvalues {
			if fn, ok := upvalue.Value().(*lua.LFunction); ok && !slices.Contains(kept, fn) {
				kept = append(kept, fn)
			}
		}
	}
	return slices.Contains(kept, inner)
}
