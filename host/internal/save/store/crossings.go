package store

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"moongate/host/world"
)

// Crossing says who last left for another world, or came from it, and with what. A restore compares those of two saves.
type Crossing struct {
	Character            string
	World                string // the other one; "" if it is not known
	Departed             bool
	Epoch                uint64
	Time                 int64 // Unix milliseconds; 0 if it is not known
	Account, Name, Goods string
}

// crossingsOfVersion3 is as much as that format knew. Version 4's step is made of it, so it cannot change.
const crossingsOfVersion3 = `SELECT character, iif(parcel IS NULL, '', world), parcel IS NOT NULL, epoch, 0, account, '', ''
  FROM passages WHERE parcel IS NOT NULL OR world != '' AND world = (SELECT cluster_id FROM main.world)`

// Crossed records that a character has left for another world, or come from it.
func (all *Transfers) Crossed(p *world.Parcel, epoch uint64, other string, departed bool) {
	all.unsaved.crossings = append(all.unsaved.crossings, Crossing{
		Character: p.Mobile.Character, World: other, Departed: departed, Epoch: epoch, Time: time.Now().UnixMilli(),
		Account: p.Mobile.Account, Name: strings.ToValidUTF8(p.Mobile.Name, "?"), Goods: describeGoods(p.Items),
	})
}

// describeGoods reads "10000 gold, 2 bag, 1 dagger".
func describeGoods(items []world.ItemRecord) string {
	totals := map[string]int{}
	for _, it := range items {
		totals[it.Template.ID] += int(it.Amount)
	}
	goods := slices.SortedFunc(maps.Keys(totals), func(a, b string) int { return cmp.Or(totals[b]-totals[a], cmp.Compare(a, b)) })
	for i, id := range goods {
		goods[i] = fmt.Sprint(totals[id], " ", id)
	}
	return cmp.Or(strings.Join(goods, ", "), "nothing")
}

// ReadCrossings reads a world's file of any version, which no shard is running on.
func ReadCrossings(path string) (list []Crossing, err error) {
	format := Format()
	db, version, err := format.OpenReadOnly(path, true)
	if err != nil {
		return nil, err
	}
	defer db.Close()
	query := "SELECT * FROM crossings"
	if version < membershipVersion {
		return nil, nil
	} else if version == membershipVersion {
		query = crossingsOfVersion3
	}
	var c Crossing
	err = each(db, query, []any{&c.Character, &c.World, &c.Departed, &c.Epoch, &c.Time, &c.Account, &c.Name, &c.Goods}, func() error {
		list = append(list, c)
		return nil
	})
	return list, format.Explain(path, err)
}
