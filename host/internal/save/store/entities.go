package store

import (
	"database/sql"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"

	"moongate/host/geo"
	"moongate/host/pack"
	"moongate/host/world"
)

var errNoTemplate = errors.New("its template is not in the save")

// A column costs far more to bring into Go than SQLite takes to compute it, so the
// queries below pack the small numbers, and read the rare text only if there is any.

// integer is scanned without the reflection that an int64 costs.
type integer int64

func (n *integer) Scan(value any) error {
	number, ok := value.(int64)
	if !ok {
		return fmt.Errorf("%v is not a whole number", value)
	}
	*n = integer(number)
	return nil
}

func packedPlace(prefix string) string {
	return fmt.Sprintf("(%[1]sx & 65535) | ((%[1]sy & 65535) << 16) | ((%[1]sz & 255) << 32) | ((%[1]smap & 255) << 40)", prefix)
}

func unpackPlace(n integer) geo.Point {
	return geo.Point{X: int(int16(n)), Y: int(int16(n >> 16)), Z: int(int8(n >> 32)), Map: int(uint8(n >> 40))}
}

func (r *reader) loadItems() error {
	var id, where, size, place integer
	var text sql.NullString
	var it world.ItemRecord // outside the loop, or each row would leave one as garbage
	return each(r.tx, `SELECT serial | (template << 32), parent | (layer << 32) | (flags << 40), amount | (graphic << 16) | (hue << 32), `+
		packedPlace("")+`, iif(coalesce(name, fixture, vars, params) IS NULL AND spawner = 0 AND decays = 0, NULL,
		json_array(hex(name), fixture, vars, json(params), spawner, decays)) FROM items ORDER BY serial`,
		[]any{&id, &where, &size, &place, &text}, func() (err error) {
			it = world.ItemRecord{
				Serial: world.Serial(id), Template: r.items[int64(id>>32)],
				Parent: world.Serial(where), Layer: pack.Layer(where >> 32), Flags: world.ItemFlag(where >> 40),
				Amount: uint16(size), Graphic: uint16(size >> 16), Hue: uint16(size >> 32), At: unpackPlace(place),
			}
			if it.Template == nil {
				return about("item", it.Serial, errNoTemplate)
			}
			if text.Valid {
				var vars string
				if err = unpackText(text.String, &it.Name, &it.Fixture, &vars, &it.Params, &it.Spawner, &it.Decays); err == nil {
					it.Vars, err = decodeVars(vars)
				}
				if err != nil {
					return about("item", it.Serial, err)
				}
			}
			r.restorer.Item(&it)
			return nil
		})
}

func (r *reader) loadMobiles() error {
	var id, look, place, home, spawner integer
	var text sql.NullString
	var m world.MobileRecord
	return each(r.tx, `SELECT serial | (template << 32), body | (hue << 16) | (flags << 32) | (facing << 48), `+packedPlace("")+", "+packedPlace("home_")+
		`, iif(coalesce(name, stats, vars, params, ties, instructions, character) IS NULL, NULL, json_array(hex(name), stats, vars, json(params), json(ties), json(instructions), account, character)), spawner FROM mobiles ORDER BY serial`,
		[]any{&id, &look, &place, &home, &text, &spawner}, func() (err error) {
			m = world.MobileRecord{
				Serial: world.Serial(id), Template: r.mobiles[int64(id>>32)], At: unpackPlace(place), Home: unpackPlace(home), Spawner: int32(spawner),
				Body: uint16(look), Hue: uint16(look >> 16), Flags: world.MobileFlag(look >> 32), Facing: geo.Direction(look >> 48),
			}
			if m.Template == nil {
				return about("mobile", m.Serial, errNoTemplate)
			}
			if text.Valid {
				var stats, vars string
				if err = unpackText(text.String, &m.Name, &stats, &vars, &m.Params, &m.Ties, &m.Instructions, &m.Account, &m.Character); err == nil {
					m.Vars, err = decodeVars(vars)
				}
				if err == nil && stats != "" {
					err = json.Unmarshal([]byte(stats), &m.Stats)
				}
				if err != nil {
					return about("mobile", m.Serial, err)
				}
			}
			r.restorer.Mobile(&m)
			return nil
		})
}

// unpackText reads a JSON array of strings, objects and nulls. The name is in hex, because a script can give one that is not UTF-8.
func unpackText(array string, name *string, rest ...any) error {
	if err := json.Unmarshal([]byte(array), new(append([]any{name}, rest...))); err != nil {
		return err
	}
	raw, err := hex.DecodeString(*name)
	*name = string(raw)
	return err
}
