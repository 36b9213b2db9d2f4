package config

import (
	"encoding"
	"errors"
	"fmt"
	"reflect"
	"strconv"

	"moongate/host/internal/load/textfile"
)

// key is one setting, bound to its field in a Config.
type key struct {
	section, name string
	tag           reflect.StructTag
	field         reflect.Value
	from          origin // where it was last set
}

func (k *key) String() string { return k.section + "." + k.name }

func keysOf(c *Config) []*key {
	var keys []*key
	for section, values := range reflect.ValueOf(c).Elem().Fields() {
		if values.Kind() != reflect.Struct {
			continue
		}
		for f, field := range values.Fields() {
			keys = append(keys, &key{section: section.Tag.Get("key"), name: f.Tag.Get("key"), tag: f.Tag, field: field})
		}
	}
	return keys
}

// Changed returns the settings that are not the defaults, by section and key. It leaves out Packs.
func (c Config) Changed() map[string]map[string]any {
	changed, defaults := map[string]map[string]any{}, keysOf(new(Default()))
	for i, k := range keysOf(&c) {
		if value := k.field.Interface(); !reflect.DeepEqual(value, defaults[i].field.Interface()) {
			if changed[k.section] == nil {
				changed[k.section] = map[string]any{}
			}
			changed[k.section][k.name] = value
		}
	}
	return changed
}

// set stores a value. Its error says what the value should be instead.
func (k *key) set(v *textfile.Value, from origin) error {
	text, scalar := v.Scalar()
	if rule := k.tag.Get("check"); rule != "" && scalar {
		var err error
		if text, err = checks[rule](text, from); err != nil {
			return err
		}
	}
	if custom, ok := k.field.Addr().Interface().(encoding.TextUnmarshaler); ok && scalar {
		return custom.UnmarshalText([]byte(text))
	}
	switch k.field.Interface().(type) {
	case bool:
		flag, ok := v.Bool()
		if !ok {
			return errors.New("true or false")
		}
		k.field.SetBool(flag)
	case Hosts:
		hosts, err := hostsOf(v)
		k.field.Set(reflect.ValueOf(hosts))
		return err
	case Networks:
		networks, err := networksOf(v)
		k.field.Set(reflect.ValueOf(networks))
		return err
	case Folders:
		folders, err := foldersOf(v, from)
		k.field.Set(reflect.ValueOf(folders))
		return err
	case int, int64:
		return k.setInt(v)
	default:
		if !scalar {
			return errors.New("text in quotes")
		}
		k.field.SetString(text)
	}
	return nil
}

func (k *key) setInt(v *textfile.Value) error {
	n, ok := v.Int()
	if high, err := strconv.ParseInt(k.tag.Get("max"), 10, 64); err == nil {
		low, _ := strconv.ParseInt(k.tag.Get("min"), 10, 64)
		if !ok || n < low || n > high {
			return fmt.Errorf("a whole number from %d to %d", low, high)
		}
	}
	if !ok {
		return errors.New("a whole number")
	}
	k.field.SetInt(n)
	return nil
}
