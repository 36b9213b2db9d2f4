package bindings

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"

	"moongate/host/script"
	"moongate/host/world"
)

const maxJSON = 1 << 20

func longJSON(limit int) error { return fmt.Errorf("the JSON is longer than %d bytes", limit) }

// jsonModule turns plain data into JSON and back, up to 1 MiB of it.
//
//moongate:module json
type jsonModule struct{}

// encode writes a table with only the keys 1 to n, or none, as an array, and any other as an object with sorted keys.
// An item or a mobile becomes its id.
//
//moongate:func encode
func (*jsonModule) encode(c *script.Call, value script.Value) (string, error) {
	return encodeJSON(c, script.ToPlain(c, value, "the value"), maxJSON)
}

func encodeJSON(c *script.Call, v world.Value, limit int) (string, error) {
	room := limit
	data, err := jsonData(v, &room)
	if err != nil {
		return "", err
	}
	var out strings.Builder
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(data); err != nil {
		return "", err
	}
	text := strings.TrimSuffix(out.String(), "\n")
	if c.Charge(len(text)); room < 0 || len(text) > limit {
		return "", longJSON(limit)
	}
	return text, nil
}

// jsonData counts down room and stops when none is left, since a small table can hold one long string many times.
func jsonData(v world.Value, room *int) (any, error) {
	text, _ := v.(string)
	if *room -= 1 + len(text); *room < 0 {
		return nil, nil
	}
	switch v := v.(type) {
	case world.Serial:
		return uint32(v), nil
	case *world.Table:
		return jsonTable(v, room)
	}
	return v, nil
}

func jsonTable(t *world.Table, room *int) (any, error) {
	list, object := []any{}, map[string]any{}
	for _, key := range t.Keys() {
		value, err := jsonData(t.Get(key), room)
		if err != nil || *room < 0 {
			return nil, err
		}
		if t.Len() == t.Size() {
			list = append(list, value)
			continue
		}
		name := fmt.Sprint(key)
		switch key := key.(type) {
		case float64:
			name = strconv.FormatFloat(key, 'f', -1, 64)
		case world.Serial:
			name = fmt.Sprint(uint32(key))
		}
		if _, taken := object[name]; taken {
			return nil, fmt.Errorf("two keys of a table would both be written %.40q", name)
		}
		object[name], *room = value, *room-len(name)
	}
	if len(object) > 0 {
		return object, nil
	}
	return list, nil
}

// decode reads JSON, in which null becomes nil. Bad JSON is an error, so use pcall on text from outside.
//
//moongate:func decode
func (*jsonModule) decode(c *script.Call, text string) (script.Value, error) {
	if len(text) > maxJSON {
		return nil, longJSON(maxJSON)
	}
	c.Charge(len(text))
	var data any
	if err := json.Unmarshal([]byte(text), &data); err != nil {
		return nil, fmt.Errorf("bad JSON: %w", err)
	}
	return script.FromData(c, data), nil
}
