// Moongate is an Ultima Online shard server that is safe and pleasant to mod while it runs.
package main

import (
	_ "embed"

	"moongate/bindings"
	"moongate/content"
	"moongate/host"
	"moongate/host/script"
	"moongate/lua"
	"myshard/luck"
)

//go:embed moongate.toml
var config string

func main() {
	host.Main(host.Options{
		Modules: []func(*script.Registry){bindings.Register, luck.Register},
		Stubs:   map[string]string{"moongate.lua": bindings.Stubs()},
		Lua:     lua.Files,
		Content: content.Files,
		Config:  config,
	})
}
