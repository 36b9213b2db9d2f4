package inspect

import (
	"context"
	"slices"
	"time"

	"moongate/host/world"
)

// Belonging is an item that a character has.
type Belonging struct {
	Serial   world.Serial `json:"serial"`
	Name     string       `json:"name"`
	Template string       `json:"template"`
	Amount   int          `json:"amount"`
	Graphic  uint16       `json:"graphic"`
	Hue      uint16       `json:"hue"`
	Parent   world.Serial `json:"parent" doc:"Its container, or the character."`
	Depth    int          `json:"depth" doc:"How many containers it is in."`
	Layer    string       `json:"layer,omitempty" doc:"Where it is worn, or \"cursor\" while it is dragged."`
	Params   world.Params `json:"params,omitempty" doc:"Those that it has in place of its template's."`
}

// maxBelongings bounds the walk, since scripts can fill a container without limit.
const maxBelongings = 20_000

// Inventory lists what a character wears and carries, bank included, each container before its contents.
func (in *Inspector) Inventory(q Query, serial world.Serial) ([]Belonging, int, error) {
	all, err := ask(in, func(l Live) (list []Belonging, _ error) {
		m, err := findCharacter(l.World, serial)
		if err != nil {
			return nil, err
		}
		for _, it := range m.Equipment() {
			list = appendBelongings(list, it, Belonging{Parent: serial, Layer: it.Location().Layer.String()})
		}
		if s := m.Session(); s != nil && s.Dragging() != nil {
			list = appendBelongings(list, s.Dragging(), Belonging{Parent: serial, Layer: "cursor"})
		}
		return list, nil
	})
	if err != nil {
		return nil, 0, err
	}
	return page(q, slices.DeleteFunc(all, func(b Belonging) bool { return !q.matches(b.Name, b.Template) }))
}

// appendBelongings adds an item, whose place b gives, and all that is in it.
func appendBelongings(list []Belonging, it *world.Item, b Belonging) []Belonging {
	b.Serial, b.Name, b.Template, b.Amount, b.Graphic, b.Hue = it.Serial(), it.Name(), it.Template().ID, it.Amount(), it.Graphic(), it.Hue()
	b.Params = it.OwnParams()
	list = append(list, b)
	for _, inner := range it.Contents() {
		if len(list) >= maxBelongings {
			break
		}
		list = appendBelongings(list, inner, Belonging{Parent: b.Serial, Depth: b.Depth + 1})
	}
	return list
}

// LedgerLine is one step in an item's history.
type LedgerLine struct {
	Time     time.Time    `json:"time"`
	Deed     string       `json:"deed" enum:"created,split_off,split,merged,absorbed,resized,handed_over,destroyed"`
	Template string       `json:"template"`
	Amount   int          `json:"amount"`
	Other    world.Serial `json:"other,omitempty" doc:"The other stack of a split or a merge."`
	Source   string       `json:"source,omitempty" doc:"Who had it before."`
	Holder   string       `json:"holder,omitempty" doc:"Who had it after."`
	Player   string       `json:"player,omitempty" doc:"Whose request led to it."`
	Script   string       `json:"script,omitempty" doc:"The file and line that did it."`
	Text     string       `json:"text" doc:"All of it in words."`
}

// Ledger lists an item's history, oldest first. The item need not exist any more.
func (in *Inspector) Ledger(ctx context.Context, q Query, item world.Serial) ([]LedgerLine, int, error) {
	var entries []world.LedgerEntry
	outcome := make(chan error, 1)
	if !in.call(func(l Live) {
		l.Trace(item, func(found []world.LedgerEntry, err error) {
			entries = found
			outcome <- err
		})
	}) {
		return nil, 0, ErrNoAnswer
	}
	select {
	case <-ctx.Done():
		return nil, 0, ErrNoAnswer
	case err := <-outcome:
		if err != nil {
			return nil, 0, err
		}
	}
	var lines []LedgerLine
	for _, e := range entries {
		if text := e.String(); q.matches(text) {
			lines = append(lines, LedgerLine{
				Time: e.Time, Deed: string(e.Deed), Template: e.Template, Amount: e.Amount, Other: e.Other,
				Source: e.Source, Holder: e.Holder, Player: e.Player, Script: e.Script, Text: text,
			})
		}
	}
	return page(q, lines)
}
