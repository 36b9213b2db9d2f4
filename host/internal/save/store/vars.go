package store

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"strconv"
	"strings"

	"moongate/host/world"
)

// Vars are stored as JSON, so that SQLite's JSON functions can read them. What JSON
// has no form for is an object with one of these keys.
const (
	handleTag = "$handle" // a serial
	numberTag = "$number" // "+Inf", "-Inf" or "NaN"
	bytesTag  = "$bytes"  // a string that is not UTF-8, in base64
	pairsTag  = "$pairs"  // [key, value, key, value...], for a table that is neither a list nor keyed by plain strings
)

// encodeVars returns nil, which is SQL's NULL, for an empty table.
func encodeVars(t *world.Table) any {
	if t == nil || t.Size() == 0 {
		return nil
	}
	return EncodePlain(t)
}

func encodeParams(params world.Params) any {
	if params == nil {
		return nil
	}
	return jsonText(params)
}

func jsonText(v any) string {
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(v); err != nil {
		panic(err) // callers pass only what JSON can hold
	}
	return strings.TrimSuffix(text.String(), "\n")
}

func decodeVars(text string) (*world.Table, error) {
	if text == "" {
		return nil, nil
	}
	var parsed any
	if err := json.Unmarshal([]byte(text), &parsed); err != nil {
		return nil, fmt.Errorf("its vars are not JSON: %w", err)
	}
	v, err := fromJSON(parsed)
	t, ok := v.(*world.Table)
	if err == nil && !ok {
		err = fmt.Errorf("its vars are %s, not a table", text)
	}
	return t, err
}

func fromJSON(v any) (world.Value, error) {
	var pairs []any
	switch v := v.(type) {
	case []any:
		for i, element := range v {
			pairs = append(pairs, float64(i+1), element)
		}
	case map[string]any:
		if serial, ok := v[handleTag].(float64); ok {
			return world.Serial(serial), nil
		}
		if text, ok := v[numberTag].(string); ok {
			return strconv.ParseFloat(text, 64)
		}
		if text, ok := v[bytesTag].(string); ok {
			raw, err := base64.StdEncoding.DecodeString(text)
			return string(raw), err
		}
		if pairs, _ = v[pairsTag].([]any); pairs == nil {
			for key, value := range v {
				pairs = append(pairs, key, value)
			}
		}
	default:
		return v, nil
	}
	return tableOf(pairs)
}

func tableOf(pairs []any) (*world.Table, error) {
	t := world.NewTable()
	for ; len(pairs) >= 2; pairs = pairs[2:] {
		key, err := fromJSON(pairs[0])
		if err != nil {
			return nil, err
		}
		value, err := fromJSON(pairs[1])
		if err != nil {
			return nil, err
		}
		if err := t.Put(key, value); err != nil {
			return nil, err
		}
	}
	return t, nil
}
