package store

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"fmt"
	"io"

	"moongate/host/geo"
	"moongate/host/pack"
	"moongate/host/world"
)

// ParcelVersion is that of the parcels which this build writes. Saves hold parcels, so every later build must read it.
const ParcelVersion = 1

// Label says where a parcel is from and is going, and what its world ran.
type Label struct {
	From     string            `json:"from"`
	Place    world.Landing     `json:"place"`              // in its new world
	Origin   world.Landing     `json:"origin"`             // where it stood
	Returned bool              `json:"returned,omitempty"` // From did not take it in, and is sending it back as it was
	Packs    map[string]string `json:"packs,omitempty"`    // the version of each
	Tags     Tags              `json:"tags,omitempty"`
}

type parcelJSON struct {
	Version int `json:"version"`
	Label
	Tick       uint64              `json:"tick"`
	Role       string              `json:"role"`
	Account    string              `json:"account"`
	Character  string              `json:"character"`
	Mobile     entityJSON          `json:"mobile"`
	Facing     uint8               `json:"facing"`
	Stats      map[world.Stat]int  `json:"stats"`
	Ties       *world.Ties         `json:"ties,omitempty"`
	MobileLook mobileLook          `json:"mobile_look"`
	Items      []entityJSON        `json:"items"`
	ItemLooks  map[string]itemLook `json:"item_looks"`
	Timers     []timerJSON         `json:"timers"`
}

type entityJSON struct {
	Serial   world.Serial    `json:"serial"`
	Template string          `json:"template"`
	Parent   world.Serial    `json:"parent,omitempty"`
	Layer    uint8           `json:"layer,omitempty"`
	X        int             `json:"x,omitempty"`
	Y        int             `json:"y,omitempty"`
	Amount   uint16          `json:"amount,omitempty"`
	Graphic  uint16          `json:"graphic,omitempty"`
	Hue      uint16          `json:"hue,omitempty"`
	Flags    uint16          `json:"flags,omitempty"`
	Name     []byte          `json:"name,omitempty"` // it need not be UTF-8
	Vars     json.RawMessage `json:"vars,omitempty"`
	Decays   uint64          `json:"decays,omitempty"`
	Params   world.Params    `json:"params,omitempty"`
}

type timerJSON struct {
	Handler string          `json:"handler"`
	Key     []byte          `json:"key,omitempty"`
	Due     uint64          `json:"due"`
	Period  uint64          `json:"period,omitempty"`
	Args    json.RawMessage `json:"args,omitempty"`
}

func rawVars(t *world.Table) json.RawMessage {
	text, _ := encodeVars(t).(string)
	return json.RawMessage(text)
}

// EncodeParcel makes gzipped JSON of a character.
func EncodeParcel(p *world.Parcel, label Label) []byte {
	m := &p.Mobile
	out := parcelJSON{
		Version: ParcelVersion, Label: label, Tick: p.Tick, Role: p.Role.String(), Account: m.Account, Character: m.Character,
		Facing: uint8(m.Facing), Stats: m.Stats, Ties: m.Ties, MobileLook: lookOfMobile(m.Template), ItemLooks: map[string]itemLook{},
		Mobile: entityJSON{Serial: m.Serial, Template: m.Template.ID, Graphic: m.Body, Hue: m.Hue, Flags: uint16(m.Flags), Name: []byte(m.Name), Vars: rawVars(m.Vars), Params: m.Params},
	}
	for _, it := range p.Items {
		out.ItemLooks[it.Template.ID] = lookOfItem(it.Template)
		out.Items = append(out.Items, entityJSON{
			Serial: it.Serial, Template: it.Template.ID, Parent: it.Parent, Layer: uint8(it.Layer), Decays: it.Decays, X: it.At.X, Y: it.At.Y,
			Amount: it.Amount, Graphic: it.Graphic, Hue: it.Hue, Flags: uint16(it.Flags), Name: []byte(it.Name), Vars: rawVars(it.Vars), Params: it.Params,
		})
	}
	for _, a := range p.NamedTimers {
		out.Timers = append(out.Timers, timerJSON{a.Handler, []byte(a.Key), a.Due, a.Period, rawVars(a.Args)})
	}
	var packed bytes.Buffer
	zip, _ := gzip.NewWriterLevel(&packed, gzip.BestSpeed) // neither the level nor the buffer can fail
	_, _ = io.WriteString(zip, jsonText(out))
	_ = zip.Close()
	return packed.Bytes()
}

// DecodeParcel is the inverse of EncodeParcel. Its templates are only looks, for a world that lacks the real ones.
func DecodeParcel(data []byte) (*world.Parcel, Label, error) {
	var in parcelJSON
	var text []byte
	zip, err := gzip.NewReader(bytes.NewReader(data))
	if err == nil {
		text, err = io.ReadAll(zip)
	}
	if err == nil {
		err = json.Unmarshal(text, &in)
	}
	if in.Version > ParcelVersion {
		return nil, in.Label, fmt.Errorf("the parcel is from a newer Moongate: its format is version %d", in.Version)
	}
	vars := func(raw json.RawMessage) (t *world.Table) {
		if err == nil {
			t, err = decodeVars(string(raw))
		}
		return t
	}
	m := in.Mobile
	p := &world.Parcel{Tick: in.Tick, Mobile: world.MobileRecord{
		Template: in.MobileLook.template(m.Template), Serial: m.Serial, Facing: geo.Direction(in.Facing), Flags: world.MobileFlag(m.Flags),
		Body: m.Graphic, Hue: m.Hue, Name: string(m.Name), Stats: in.Stats, Ties: in.Ties, Vars: vars(m.Vars), Params: m.Params, Account: in.Account, Character: in.Character,
	}}
	p.Role, _ = world.ParseRole(in.Role)
	for _, it := range in.Items {
		p.Items = append(p.Items, world.ItemRecord{
			Template: in.ItemLooks[it.Template].template(it.Template), Serial: it.Serial, Parent: it.Parent, Layer: pack.Layer(it.Layer), Decays: it.Decays,
			Flags: world.ItemFlag(it.Flags), Amount: it.Amount, Graphic: it.Graphic, Hue: it.Hue, At: geo.Point{X: it.X, Y: it.Y},
			Name: string(it.Name), Vars: vars(it.Vars), Params: it.Params,
		})
	}
	for _, a := range in.Timers {
		p.NamedTimers = append(p.NamedTimers, world.NamedTimerRecord{Handler: a.Handler, Key: string(a.Key), Due: a.Due, Period: a.Period, Args: vars(a.Args)})
	}
	if err != nil {
		return nil, in.Label, fmt.Errorf("the parcel is damaged: %w", err)
	}
	return p, in.Label, nil
}
