// Package bindings is the API that scripts see: one file for each Lua module.
//
// tools/bindgen turns the directives and comments here into Register, the Lua
// reference and the editor stubs; docs/go-modules.md describes how. The host
// supplies a *slog.Logger and the interfaces declared here, such as Shard.
package bindings

//go:generate go run moongate/tools/statgen
//go:generate go run moongate/tools/bindgen -docs ../docs/lua-reference.md -stubs stubs/moongate.lua

// Stubs returns the LuaLS definitions of the API, for editors.
func Stubs() string { return luaStubs }
