// Right uses every kind of directive, and prints what the generated code does with them.
package main

import (
	"fmt"
	"strings"

	"moongate/host/geo"
	"moongate/host/pack"
	"moongate/host/script"
	"moongate/host/world"
)

type codec struct{}

const idPing = 0x73

//moongate:packet idPing
func (*codec) ping(n int) int { return n + 1 }

//moongate:loader 20
func second() {}

//moongate:loader 10
func first() {}

//moongate:module bell
type bells struct{ World *world.World }

//moongate:type Bell
type bell struct{ note string }

type design struct {
	Note  string `lua:"note,required"`
	Times script.Opt[int]
}

// cast makes a bell.
//
//moongate:func cast
func (*bells) cast(d design) *bell { return &bell{strings.Repeat(d.Note, d.Times.Or(1))} }

//moongate:get Bell.note
func (b *bell) getNote() string { return b.note }

//moongate:set Bell.note
func (b *bell) setNote(note string) { b.note = note }

//moongate:method Bell.ring
func (m *bells) ring(b *bell) string { return world.Emit(m.World.Bus(), &rung{Note: b.note}).Note }

//moongate:event rung note
type rung struct{ Note string }

//moongate:listener
func (*bells) echo(e *rung) { e.Note += "!" }

//moongate:global hear
func (*bells) hear(c *script.Call, fn *script.Func) error {
	_, err := script.On(c, "rung", fn, script.HandlerOptions{})
	return err
}

type void struct{ world.Terrain }

func (void) Maps() []geo.MapInfo { return nil }

func main() {
	fmt.Println(new(codec).dispatch(0x73, 1))
	fmt.Println(new(codec).dispatch(0x74, 1))
	fmt.Println(loaders()[0].name, loaders()[1].name)
	rt, err := script.New(script.Options{World: world.New(void{}, &pack.Content{}, 1), Modules: []func(*script.Registry){Register}})
	if err != nil {
		panic(err)
	}
	rt.Load(&script.Program{}, nil)
	fmt.Println(rt.Eval("x", `hear(function(e) e.note = e.note:upper() end)
		local b = bell.cast{note = "do", times = 2}; b.note = b.Note .. "ng"; return b:ring()`))
	fmt.Println(rt.Eval("x", `bell.cast{note = "do", times = 1.5}`))
}
