package store

import (
	"encoding/json"
	"iter"
	"maps"

	"moongate/host/world"
)

// Transfer is the last move between worlds that this world has had a part in, for one character. It outlives the character.
type Transfer struct {
	Character, Account string
	Epoch              uint64 // rises by one with each move
	World              string // where the character went; "" if it was deleted
	Parcel             []byte // as it left, if it was from here
	Tags               Tags
}

// Tags name a traveller and its items in a way that holds across worlds, by their serials in one of them.
type Tags map[world.Serial]string

// Transfers holds each character's Transfer, and belongs to the world's goroutine.
// A change is saved in the same commit as the world's changes, so a character never comes or goes without its record.
type Transfers struct {
	byCharacter map[string]Transfer
	changes     uint64
	unsaved     transferChanges
}

type transferChanges struct {
	transfers []Transfer
	crossings []Crossing
}

func readTransfers(q querier, w *world.World) (*Transfers, error) {
	all := &Transfers{byCharacter: map[string]Transfer{}}
	// On a lone shard too, so that no world ever takes a deleted character back from its last parcel.
	world.On(w.Bus(), func(e *world.MobileRemoved) {
		if t := all.Of(e.Mobile.CharacterID()); t.Epoch > 0 {
			all.Set(Transfer{Character: t.Character, Account: t.Account, Epoch: t.Epoch + 1})
		}
	})
	var t Transfer
	var tags []byte
	return all, each(q, "SELECT character, account, epoch, world, parcel, tags FROM transfers",
		[]any{&t.Character, &t.Account, &t.Epoch, &t.World, &t.Parcel, &tags}, func() error {
			t.Tags = nil
			err := json.Unmarshal(tags, &t.Tags)
			all.byCharacter[t.Character] = t
			return about("the transfer of", t.Character, err)
		})
}

// Of returns a character's. Its Epoch is 0 if it has never come or gone.
func (all *Transfers) Of(character string) Transfer { return all.byCharacter[character] }

// All yields them in no order.
func (all *Transfers) All() iter.Seq[Transfer] { return maps.Values(all.byCharacter) }

// Changes rises with each Set.
func (all *Transfers) Changes() uint64 { return all.changes }

// Set cannot be undone. Removing the character from the world counts as deleting it, so that comes first.
func (all *Transfers) Set(t Transfer) {
	all.byCharacter[t.Character] = t
	all.unsaved.transfers = append(all.unsaved.transfers, t)
	all.changes++
}

func (all *Transfers) takeChanges() (taken transferChanges) {
	taken, all.unsaved = all.unsaved, transferChanges{}
	return taken
}

func (b *batch) transfers(changed transferChanges) {
	for _, t := range changed.transfers {
		b.exec("REPLACE INTO transfers VALUES (?, ?, ?, ?, ?, ?)", t.Character, t.Account, t.Epoch, t.World, t.Parcel, jsonText(t.Tags))
	}
	for _, c := range changed.crossings {
		b.exec("REPLACE INTO crossings VALUES (?, ?, ?, ?, ?, ?, ?, ?)", c.Character, c.World, c.Departed, c.Epoch, c.Time, c.Account, c.Name, c.Goods)
	}
}
