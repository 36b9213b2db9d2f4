package bindings

import (
	"fmt"
	"slices"
	"strings"

	"moongate/host/diag"
	"moongate/host/pack"
	"moongate/host/script"
	"moongate/host/world"
)

// Settings is what scripts may ask of the shard's settings.toml.
type Settings interface {
	// ChangeSetting returns at once, and calls done later, on the world's goroutine. A nil value resets the setting.
	ChangeSetting(by *world.Session, name string, value *string, done func(error))
}

// settingsModule is the values that the shard's owner can tune, which are declared in lua/settings and in each pack.toml.
//
//moongate:module settings
type settingsModule struct {
	World    *world.World
	Settings Settings
}

// get returns the value in force of a setting, such as "combat.even_chance" or "packs.swamp.leeches". A change
// to a setting reloads the scripts, so a file can read it once, into a local at its top level.
//
//moongate:func get
func (m *settingsModule) get(c *script.Call, name string) (script.Value, error) {
	s, err := m.find(name)
	if err != nil {
		return nil, err
	}
	return script.FromData(c, s.Value()), nil
}

func (m *settingsModule) find(name string) (*pack.Setting, error) {
	if s := m.World.Content().Setting(name); s != nil {
		return s, nil
	}
	return nil, diag.Problem{Message: fmt.Sprintf("there is no setting %.60q", name), Hint: m.World.Content().SettingHint(name)}
}

// settingInfo describes a setting.
type settingInfo struct {
	Name        string
	Type        string // "string", "integer", "number", "boolean" or "dice".
	Description string
	Choices     []string       // Empty if any value of the type will do.
	Min         script.Value   `type:"number?"`
	Max         script.Value   `type:"number?"`
	Values      []settingValue // Each value that it was given. The first is the default, and the last is in force.
}

// settingValue is one value of a setting, and where it comes from.
type settingValue struct {
	Value  script.Value `type:"string|number|boolean"`
	Source string       // "default", "pack", "moongate.toml", "settings.toml", "--set" or "test".
	Pack   string       // The pack that changed the default, or "".
	File   string
	Line   int
}

func describeSetting(c *script.Call, s *pack.Setting) settingInfo {
	info := settingInfo{s.Name, s.Type, s.Description, s.Choices, script.FromData(c, s.Min), script.FromData(c, s.Max), nil}
	for _, v := range s.Values {
		info.Values = append(info.Values, settingValue{script.FromData(c, v.Value), v.Source, v.Pack, v.File, v.Line})
	}
	return info
}

// describe returns all that is known of one setting, or nil and why there is none.
//
//moongate:func describe
func (m *settingsModule) describe(c *script.Call, name string) (script.Opt[settingInfo], script.Opt[string]) {
	s, err := m.find(name)
	if err != nil {
		return script.Opt[settingInfo]{}, errorText(err)
	}
	return script.Some(describeSetting(c, s)), errorText(nil)
}

// list describes every setting, sorted by name. It includes those of packs that are off.
//
//moongate:func list
func (m *settingsModule) list(c *script.Call) (list []settingInfo) {
	for _, s := range m.World.Content().Settings {
		list = append(list, describeSetting(c, s))
	}
	c.Charge(len(list) * 20)
	slices.SortFunc(list, func(a, b settingInfo) int { return strings.Compare(a.Name, b.Name) })
	return list
}

// settingResult is how a change to a setting went.
type settingResult struct {
	OK    bool               // True if settings.toml has the change, and the scripts were reloaded with it.
	Error script.Opt[string] // Why nothing changed.
}

// set waits while a value is checked, put in force and kept in settings.toml. With nil, it takes the setting out of that file.
// The audit log records the outcome, under the account of by.
//
//moongate:func set
func (m *settingsModule) set(c *script.Call, name string, value script.Opt[script.Value], by script.Opt[*world.Session]) *script.Wait[settingResult] {
	var text *string
	if value.Set {
		text = new(c.Text(value.Value))
	}
	wait := script.Suspend[settingResult](c)
	m.World.OnCommit(func() {
		m.Settings.ChangeSetting(by.Value, name, text, func(err error) { wait.Resume(settingResult{OK: err == nil, Error: errorText(err)}) })
	})
	return wait
}
