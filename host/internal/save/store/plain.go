package store

import (
	"encoding/json"

	"moongate/host/world"
)

// EncodePlain writes any plain value in the JSON that vars are saved as, which loses nothing.
func EncodePlain(v world.Value) string {
	var w varsWriter
	w.value(v)
	return string(w.text)
}

// DecodePlain reads what EncodePlain wrote.
func DecodePlain(text string) (world.Value, error) {
	var parsed any
	if err := json.Unmarshal([]byte(text), &parsed); err != nil {
		return nil, err
	}
	return fromJSON(parsed)
}
