// Package host is the moongate program, less the game. A main package gives it Go modules and default files.
package host

import (
	"io/fs"

	"moongate/host/internal/cli"
	"moongate/host/script"
)

// Options are what a main package builds into the program.
type Options struct {
	// Modules are the generated Register functions of the packages to bind into Lua.
	Modules []func(*script.Registry)
	// Lua and Content serve when the shard's folder has no lua/ or content/, and init copies them.
	Lua, Content fs.FS
	// Config is the moongate.toml that init writes.
	Config string
	// Stubs describe the modules to an editor. init writes each to a file of that name.
	Stubs map[string]string
}

// Main runs the command line and exits.
func Main(opts Options) { cli.Main(cli.Options(opts)) }
