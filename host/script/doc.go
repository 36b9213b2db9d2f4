// Package script runs a shard's Lua: it loads and reloads the files, finds item
// hooks, keeps what scripts register, and makes each call's run between waits
// one transaction of the world.
//
// It has three kinds of user:
//
//   - The host reads Sources and compiles them with a Compiler on any goroutine,
//     then gives the Program to Runtime.Load between ticks.
//   - A Go module (docs/go-modules.md) uses Call, Func, Wait, Opt, Place, Define,
//     and the Runtime's timers and events.
//   - Code that tools/bindgen writes uses Registry and the To and From functions.
//     Those raise a Lua error when a value is wrong, so they work only inside a Call.
//
// Except for Sources and Compiler, everything belongs to the world's goroutine.
package script

//go:generate go run moongate/tools/bindgen
