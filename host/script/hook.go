package script

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"

	lua "github.com/yuin/gopher-lua"

	"moongate/host/diag"
	"moongate/host/pack"
	"moongate/host/world"
)

const hookPrefix = "on_item_"

func hookNames() (names []string) {
	for _, hook := range world.Hooks() {
		names = append(names, string(hook))
	}
	return names
}

// normalise gives the part of a hook's name that stands for a script id. Only
// ASCII letters count as letters, since a Lua name can hold no others.
func normalise(id string) string {
	words := strings.FieldsFunc(id, func(c rune) bool {
		return c > unicode.MaxASCII || !unicode.IsLetter(c) && !unicode.IsDigit(c)
	})
	return cmp.Or(strings.ToLower(strings.Join(words, "_")), "unknown")
}

func hookName(scriptID, hook string) string { return hookPrefix + normalise(scriptID) + "_" + hook }

// hook is a function named on_item_..., and the file that gave it that name.
type hook struct {
	*Func
	file *file
}

// where prefers the file's own line, but the function may come from a library.
func (h hook) where() diag.Problem {
	if file, line := h.Where(); file == h.file.Name {
		return diag.Problem{File: file, Line: line}
	}
	return diag.Problem{File: h.file.Name}
}

func (s *state) collectHooks(f *file) {
	for _, name := range slices.Sorted(maps.Keys(f.declared)) {
		fn, ok := f.declared[name].(*lua.LFunction)
		if !ok {
			continue
		}
		s.vm.Hold(fn)
		h := hook{&Func{state: s, fn: fn, label: name}, f}
		switch old, taken := s.hooks[name]; {
		case !taken || s.overrides(f.Pack, old.file.Pack, name):
			s.hooks[name] = h
		case !s.overrides(old.file.Pack, f.Pack, name):
			p := h.where()
			p.Message = fmt.Sprintf("%s is defined twice: here and at %s", name, old.where().Where())
			p.Hint = "Remove one of them."
			if f.Pack != old.file.Pack {
				p.Hint = fmt.Sprintf("To replace a hook on purpose, put overrides = [%q] in the pack.toml of the pack that should win.\n"+
					"If both packs say so, the winner must depend on the other.", name)
			}
			s.problems = append(s.problems, p)
		}
	}
}

// overrides reports whether pack a's hook is meant to replace pack b's.
func (s *state) overrides(a, b, name string) bool {
	winner, loser := s.pack(a), s.pack(b)
	return a != b && slices.Contains(winner.Overrides, name) &&
		(!slices.Contains(loser.Overrides, name) || s.content.DependsOn(a, b))
}

func (s *state) pack(name string) *pack.Pack {
	for _, p := range s.content.Packs {
		if p.Name == name {
			return p
		}
	}
	return &pack.Pack{}
}

// hookFor finds the function for a script id's hook, or nil.
func (s *state) hookFor(scriptID, name string) *Func {
	key := hookKey{scriptID, name}
	fn, known := s.hookCache[key]
	if !known {
		fn = s.hooks[hookName(scriptID, name)].Func
		if !s.loading {
			s.hookCache[key] = fn
		}
	}
	return fn
}

type hookKey struct{ scriptID, name string }

// checkHooks matches the hooks with the templates, both ways.
func (s *state) checkHooks() {
	owners := map[string]*pack.Item{} // by normalised script id
	possible := map[string]bool{}
	for _, id := range slices.Sorted(maps.Keys(s.content.Items)) {
		item := s.content.Items[id]
		if item.ScriptID == "" {
			continue
		}
		p := diag.Problem{File: item.File, Line: item.Line}
		if other := owners[normalise(item.ScriptID)]; other != nil {
			if other.ScriptID != item.ScriptID {
				p.Message = fmt.Sprintf("the script ids %q (of %s) and %q (of %s, at %s:%d) both give hooks named %s",
					item.ScriptID, id, other.ScriptID, other.ID, other.File, other.Line, hookName(item.ScriptID, "..."))
				p.Hint = "Spell them alike to share the hooks, or make them differ in a letter or digit."
				s.problems = append(s.problems, p)
			}
			continue
		}
		owners[normalise(item.ScriptID)] = item
		used := false
		for _, hook := range hookNames() {
			name := hookName(item.ScriptID, hook)
			possible[name], used = true, used || s.hooks[name].Func != nil
		}
		if !used {
			p.Severity, p.Message = diag.Warning, fmt.Sprintf("the script id %q of %s has no hook", item.ScriptID, id)
			p.Hint = fmt.Sprintf("Define one, such as \"function %s(ctx)\".", hookName(item.ScriptID, "double_click"))
			s.problems = append(s.problems, p)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(s.hooks)) {
		if !possible[name] {
			s.problems = append(s.problems, strayHook(name, s.hooks[name], slices.Collect(maps.Keys(owners))))
		}
	}
}

// strayHook explains a hook that nothing will call. It mends the script id and
// the hook's name apart, since whole names are so long that all look alike.
func strayHook(name string, h hook, ids []string) diag.Problem {
	p := h.where()
	p.Severity, p.Message = diag.Warning, name+" matches no item hook"
	p.Hint = "A hook is named on_item_<scriptId>_<hook>, where <hook> is one of: " + strings.Join(hookNames(), ", ") + "."
	rest, best := strings.ToLower(strings.TrimPrefix(name, hookPrefix)), 0
	for i := range rest {
		if rest[i] != '_' {
			continue
		}
		id, hook := diag.Suggest(rest[:i], ids), diag.Suggest(rest[i+1:], hookNames())
		switch score := 2 + matches(id, rest[:i]) + matches(hook, rest[i+1:]); {
		case id != "" && hook != "" && score > best:
			best, p.Hint = score, fmt.Sprintf("Did you mean %q?", hookPrefix+id+"_"+hook)
		case hook == rest[i+1:] && best == 0:
			best, p.Hint = 1, fmt.Sprintf("No item template has a scriptId that gives %q.", rest[:i])
		}
	}
	p.Hint += "\nThe rest of the file was loaded; this function will never be called."
	return p
}

func matches(a, b string) int {
	if a == b {
		return 1
	}
	return 0
}
