package store

import (
	"bytes"
	"path/filepath"
	"strings"
	"testing"

	"moongate/host/geo"
	"moongate/host/internal/load/terrain"
	"moongate/host/pack"
	"moongate/host/world"
)

// savedParcel is one that the first build with transfers wrote.
func savedParcel(t *testing.T) (p Transfer) {
	db, _, err := Format().OpenReadOnly(filepath.Join("..", "..", "..", "..", "tests", "testdata", "saves", "v3", WorldFile), true)
	if err == nil {
		defer db.Close()
		err = db.QueryRow("SELECT character, account, epoch, world, parcel FROM passages").Scan(&p.Character, &p.Account, &p.Epoch, &p.World, &p.Parcel)
	}
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestAnOldParcelArrivesWholeInAWorldWithNoPacks(t *testing.T) {
	p := savedParcel(t)
	parcel, label, err := DecodeParcel(p.Parcel)
	if err != nil {
		t.Fatal(err)
	}
	w := world.New(terrain.Flat(8, 8), &pack.Content{}, 1)
	m := w.Accounts().AddCharacter(parcel, geo.Point{X: 1, Y: 1}, label.From)
	if items, mobiles := w.Counts(); items != len(parcel.Items) || mobiles != 1 || len(w.NamedTimers().All()) != 2 {
		t.Errorf("the world has %d items of %d, %d mobiles and %d timers", items, len(parcel.Items), mobiles, len(w.NamedTimers().All()))
	}
	heirloom := w.Item(world.Vars(m).Get("mine").(*world.Table).Get("heirloom").(world.Serial))
	if !m.Carries(heirloom) || !heirloom.Inert() || heirloom.Name() != "odd \xff blade" || heirloom.Hue() != 33 || heirloom.Graphic() == 0 {
		t.Errorf("the heirloom is %q, of hue %d", heirloom.Name(), heirloom.Hue())
	}
}

func TestADamagedParcelIsRefused(t *testing.T) {
	whole := savedParcel(t).Parcel
	flipped := bytes.Clone(whole)
	flipped[len(whole)/2] ^= 1
	for _, data := range [][]byte{nil, whole[:len(whole)-1], flipped} {
		if _, _, err := DecodeParcel(data); err == nil || !strings.Contains(err.Error(), "damaged") {
			t.Errorf("%d bytes give %v", len(data), err)
		}
	}
}
