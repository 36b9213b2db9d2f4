package stdlib

import (
	"slices"

	lua "github.com/yuin/gopher-lua"
)

// maxResults is how many values unpack and string.byte may return, as in Lua 5.1.
const maxResults = 8000

func (lib *Library) tableFunctions() functions {
	return functions{
		"concat": lib.tableConcat,
		"getn":   func(L *lua.LState) int { return results(L, lua.LNumber(checkTable(L, 1).len())) },
		"insert": lib.insert,
		"maxn":   lib.maxn,
		"remove": lib.remove,
		"sort":   lib.sort,
	}
}

func (lib *Library) unpack(L *lua.LState) int {
	t := checkTable(L, 1)
	first, last := optInt(L, 2, 1), optInt(L, 3, t.len())
	count := max(last-first+1, 0)
	if count > maxResults {
		L.RaiseError("too many results to unpack")
	}
	lib.host.Charge(L, count)
	for i := first; i <= last; i++ {
		L.Push(t.get(i))
	}
	return count
}

func (lib *Library) tableConcat(L *lua.LState) int {
	t, separator := checkTable(L, 1), optString(L, 2, "")
	out := buffer{lib: lib, L: L}
	for i, last := optInt(L, 3, 1), optInt(L, 4, t.len()); i <= last; i++ {
		v := t.get(i)
		text, ok := Text(v)
		if !ok {
			L.RaiseError("invalid value (%s) at index %d in table for 'concat'", TypeName(L, v), i)
		}
		out.add(text)
		if i < last {
			out.add(separator)
		}
	}
	return results(L, out.value())
}

func (lib *Library) insert(L *lua.LState) int {
	t := checkTable(L, 1)
	end := t.len() + 1
	at := end
	switch L.GetTop() {
	case 2:
	case 3:
		at = checkInt(L, 2)
	default:
		L.RaiseError("wrong number of arguments to 'insert'")
	}
	if end >= lua.MaxArrayIndex {
		L.RaiseError("list is too long: over the limit of %d items", lua.MaxArrayIndex-1)
	}
	value := L.Get(-1)
	lib.host.Charge(L, max(end-at, 0)/4)
	for i := end; i > at; i-- {
		t.set(i, t.get(i-1))
	}
	t.set(at, value)
	return 0
}

func (lib *Library) remove(L *lua.LState) int {
	t := checkTable(L, 1)
	last := t.len()
	at := optInt(L, 2, last)
	if at < 1 || at > last {
		return 0
	}
	if t.direct() {
		lib.host.Charge(L, (last-at)/32)
		return results(L, t.raw.Remove(at))
	}
	lib.host.Charge(L, last-at)
	removed := t.get(at)
	for i := at; i < last; i++ {
		t.set(i, t.get(i+1))
	}
	t.set(last, lua.LNil)
	return results(L, removed)
}

func (lib *Library) maxn(L *lua.LState) int {
	t := checkTable(L, 1)
	var most lua.LNumber
	for key, _ := t.next(lua.LNil); key != lua.LNil; key, _ = t.next(key) {
		lib.host.Charge(L, 2)
		if n, ok := key.(lua.LNumber); ok {
			most = max(most, n)
		}
	}
	return results(L, most)
}

// sort is stable, and sorts a copy, so a comparator that fails loses nothing.
func (lib *Library) sort(L *lua.LState) int {
	t, less := checkTable(L, 1), L.OptFunction(2, nil)
	n := t.len()
	lib.host.Charge(L, n)
	values := make([]lua.LValue, n)
	for i := range values {
		values[i] = t.get(i + 1)
	}
	before := func(a, b lua.LValue) bool {
		lib.host.Charge(L, 1)
		if less == nil {
			return L.LessThan(a, b)
		}
		return lua.LVAsBool(call(L, less, a, b))
	}
	mergeSort(values, slices.Clone(values), before)
	for i, v := range values {
		t.set(i+1, v)
	}
	return 0
}

// mergeSort sorts values, given a scratch copy of them. Unlike package slices,
// it needs only "less", and is safe with a comparator that contradicts itself.
func mergeSort(values, scratch []lua.LValue, before func(a, b lua.LValue) bool) {
	if len(values) < 2 {
		return
	}
	half := len(values) / 2
	left, right := scratch[:half], scratch[half:]
	mergeSort(left, values[:half], before)
	mergeSort(right, values[half:], before)
	for i := range values {
		if len(left) == 0 || len(right) > 0 && before(right[0], left[0]) {
			values[i], right = right[0], right[1:]
		} else {
			values[i], left = left[0], left[1:]
		}
	}
}
