package bindings

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"moongate/host/diag"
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
func (m *packModule) vars(c *script.Call) *world.Table { return m.World.Packs().Vars(c.Pack()) }

// migration declares, at a file's top level, how to bring the pack's saved data up to a version. fn runs
// once, as soon as the version in pack.toml has reached it, and never on a first install.
//
//moongate:func migration
func (*packModule) migration(c *script.Call, version string, fn *script.Func) error {
	return script.DefineMigration(c, version, fn)
}

// setting returns one of the settings in the pack's pack.toml, or the shard owner's value for it.
// With a pack's name, it reads that pack's.
//
//moongate:func setting
func (m *packModule) setting(c *script.Call, name string, from script.Opt[string]) (script.Value, error) {
	p := m.World.Content().Pack(from.Or(c.Pack()))
	if p == nil {
		return nil, fmt.Errorf("no pack named %q is on\nOutside a pack, give the pack's name as the second argument", from.Value)
	}
	value, ok := p.Settings[name]
	if !ok {
		return nil, diag.Problem{
			Message: fmt.Sprintf("pack %q has no setting %.60q", p.Name, name),
			Hint:    cmp.Or(diag.DidYouMean(name, slices.Collect(maps.Keys(p.Settings))), "Declare it under [settings] in its pack.toml."),
		}
	}
	return script.FromData(c, value), nil
}

// version returns the version of the pack with that name, or nil if it is not on.
//
//moongate:func version
func (m *packModule) version(name string) script.Opt[string] {
	if p := m.World.Content().Pack(name); p != nil {
		return script.Some(p.Version)
	}
	return script.Opt[string]{}
}
