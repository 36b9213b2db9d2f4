package bindings

import (
	"moongate/host/script"
	"moongate/host/world"
)

// packModule is the pack that the calling file belongs to. The shard's own lua folder counts as the pack "".
//
//moongate:module pack
type packModule struct{ World *world.World }

// name returns the pack's name.
//
//moongate:func name
func (*packModule) name(c *script.Call) string { return c.Pack() }

// vars returns the plain data that stays with the pack.
//
//moongate:func vars
func (m *packModule) vars(c *script.Call) *world.Table { return m.World.PackVars(c.Pack()) }

// migration declares, at a file's top level, how to bring the pack's saved data up to a version. fn runs
// once, in the load in which the version in pack.toml reaches it, and never on a first install.
//
//moongate:func migration
func (*packModule) migration(c *script.Call, version string, fn *script.Func) error {
	return script.DefineMigration(c, version, fn)
}
