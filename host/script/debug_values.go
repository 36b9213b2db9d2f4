package script

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"moongate/host/script/internal/stdlib"
	"moongate/host/script/internal/vm"
)

// maxFields is how many entries of a table a debugger is shown.
const maxFields = 1000

// Variable is a value as a debugger shows it.
type Variable struct {
	Name, Type, Text string
	Value            Value
}

// HasFields reports whether Stop.Fields has anything to say about it.
func (v Variable) HasFields() bool { return v.Type == "table" || v.Type == "userdata" }

// True reports whether Lua counts it as true.
func (v Variable) True() bool { return lua.LVAsBool(v.Value) }

var errOnlyLooked = errors.New("the debugger only looked")

// aside runs work that may raise a Lua error, leaving the stopped script's budget alone.
// What it does to the world is undone, unless it succeeds and is to be kept.
func (at Stop) aside(keep bool, work func(*Call)) error {
	rt := at.state.rt
	c := rt.begin(&Func{state: at.state})
	err := at.state.vm.CallAside(rt.native(func(c *Call) int {
		work(c)
		return 0
	}))
	if err == nil && !keep {
		rt.end(c, errOnlyLooked)
	} else {
		rt.end(c, err)
	}
	if e, ok := errors.AsType[*vm.Error](err); ok {
		return errors.New(e.Message + "\n" + e.Hint)
	}
	return err
}

func (at Stop) variable(name string, value Value) Variable {
	v := Variable{Name: name, Value: value, Type: stdlib.TypeName(at.state.vm.L, value)}
	if err := at.aside(false, func(c *Call) { v.Text = stdlib.Quote(c.l, value) }); err != nil {
		v.Text = "cannot be shown: " + err.Error()
	}
	return v
}

// Variables shows a Frame's Locals or Upvalues.
func (at Stop) Variables(of []vm.Variable) (list []Variable) {
	for _, v := range of {
		list = append(list, at.variable(v.Name, v.Get()))
	}
	return list
}

// Fields shows the entries of a table, or the fields of a handle.
func (at Stop) Fields(of Value) (list []Variable) {
	if IsTable(of) {
		_ = at.aside(false, func(c *Call) { // on an error, those before it are still worth showing
			L := c.l
			for key, value := range stdlib.Entries(L, of) {
				if len(list) == maxFields {
					list = append(list, Variable{Name: "...", Text: fmt.Sprintf("only the first %d are shown", maxFields)})
					break
				}
				list = append(list, at.variable(stdlib.KeyName(L, key), value))
			}
		})
	} else if k := at.state.rt.registry.classOfValue(of); k != nil {
		for _, name := range slices.Sorted(maps.Keys(k.members)) {
			var value Value
			if name == k.members[name].name && at.aside(false, func(c *Call) { value = c.l.GetField(of, name) }) == nil && value.Type() != lua.LTFunction {
				list = append(list, at.variable(name, value))
			}
		}
	}
	return list
}

func (r *Registry) classOfValue(v Value) *class {
	if handle, ok := v.(*lua.LUserData); ok {
		for _, k := range r.classes {
			if handle.Metatable == k.meta {
				return k
			}
		}
	}
	return nil
}

// Eval runs an expression among a frame's variables, and shows its results. With keep, it may be a statement,
// and what it does to the world stands or falls with the stopped call.
func (at Stop) Eval(frame Frame, code string, keep bool) (results []Variable, err error) {
	d := at.state.rt.opts.Debugger
	chunk, err := d.compile("return " + code)
	if err != nil && keep {
		chunk, err = d.compile(code)
	}
	if err != nil {
		return nil, errors.New(failureOf(err).Message)
	}
	variables := map[string]vm.Variable{}
	for _, v := range slices.Concat(frame.Upvalues, frame.Locals) {
		variables[v.Name] = v
	}
	defer func() { // a function that the code made may outlive the frame, so it is left with copies
		for name, v := range variables {
			value := v.Get()
			variables[name] = vm.Variable{Get: func() Value { return value }, Set: func(to Value) { value = to }}
		}
	}()
	var values []Value
	err = at.aside(keep, func(c *Call) {
		L := c.l
		L.Push(at.state.vm.Load(chunk, scopeOf(L, variables, frame.Env)))
		L.Call(0, lua.MultRet)
		for i := range L.GetTop() {
			values = append(values, L.Get(i+1))
		}
	})
	for _, value := range values {
		results = append(results, at.variable(code, value))
	}
	return results, err
}

func (d *Debugger) compile(code string) (chunk *vm.Chunk, err error) {
	if d.expressions == nil || len(d.expressions) > 1000 {
		d.expressions = map[string]*vm.Chunk{}
	}
	if d.expressions[code] == nil {
		d.expressions[code], err = vm.Compile("debugger", []byte(code))
	}
	return d.expressions[code], err
}

// scopeOf makes a table of globals in which variables hide those of env.
func scopeOf(L *lua.LState, variables map[string]vm.Variable, env *Table) *Table {
	scope := L.CreateTable(0, 0)
	scope.Metatable = L.SetFuncs(L.CreateTable(0, 2), map[string]lua.LGFunction{
		"__index": func(L *lua.LState) int {
			if v, ok := variables[L.ToString(2)]; ok {
				L.Push(v.Get())
			} else {
				L.Push(L.GetTable(env, L.Get(2)))
			}
			return 1
		},
		"__newindex": func(L *lua.LState) int {
			if v, ok := variables[L.ToString(2)]; ok {
				v.Set(L.Get(3))
			} else {
				L.SetTable(env, L.Get(2), L.Get(3))
			}
			return 0
		},
	})
	return scope
}
