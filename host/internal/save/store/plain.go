package store

import (
	"encoding/json"

	"moongate/host/world"
)

// EncodePlain writes any plain value in the JSON that vars are saved as, which loses nothing.
func EncodePlain(v world.Value) string { return jsonText(toJSON(v)) }

// DecodePlain reads what EncodePlain wrote.
func DecodePlain(text string) (world.Value, error) {
	var parsed any
	if err := json.Unmarshal([]byte(text), &parsed); err != nil {
		return nil, err
	}
	return fromJSON(parsed)
}
