// Each "want:" line gives a part of the error that the next directive must draw.
package wrong

import "moongate/host/world"

//moongate:module good
type good struct{}

// want: Did you mean "func"?
//
//moongate:fnuc a
func (good) misspelt() {}

// want: no space after the slashes
// moongate:func b
func (good) spaced() {}

// want: belongs in the comment directly above a method
//
//moongate:func c
func loose() {}

// want: needs an argument
//
//moongate:func
func (good) nameless() {}

// want: Did you mean "camel_case"?
//
//moongate:func camelCase
func (good) camel() {}

// want: is a Lua keyword
//
//moongate:func end
func (good) keyword() {}

//moongate:func twice
func (good) first() {}

// want: already declared at wrong.go:38
//
//moongate:func twice
func (good) second() {}

// want: a chan int cannot come from Lua
//
//moongate:func channel
func (good) channel(c chan int) {}

// want: use script.Opt[int]
//
//moongate:func pointer
func (good) pointer(n *int) {}

// want: a func() cannot go to Lua
//
//moongate:func callback
func (good) callback() func() { return nil }

// want: has no exported field for Lua to read
//
//moongate:func everything
func (good) everything() *world.World { return nil }

// want: Did you mean "Mobile"?
//
//moongate:method Mobil.wave
func (good) wave(m *world.Mobile) {}

// want: must be the *world.Item
//
//moongate:get Item.colour
func (good) colour(m *world.Mobile) int { return 0 }

// want: a setter takes its object and one value
//
//moongate:set Item.size
func (good) resize(it *world.Item) {}

// want: Did you mean "text"?
//
//moongate:event speech txet
type speech = world.Speech

type plain struct{}

// want: is not a module
//
//moongate:func d
func (plain) stray() {}

// want: A listener takes a pointer to its event
//
//moongate:listener
func (plain) hear(e world.Login) {}

//moongate:packet 0x02
func (*plain) walk(body []byte) {}

// want: already taken by walk
//
//moongate:packet 2
func (*plain) run(body []byte) {}

// want: must have the signature of walk
//
//moongate:packet 3
func (*plain) talk(text string) {}

// want: is not a whole-number constant
//
//moongate:loader first
func load() {}

// want: is not a PascalCase name
//
//moongate:table price_list
type priceList struct{ Gold int }
