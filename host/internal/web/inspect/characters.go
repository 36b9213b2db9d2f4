package inspect

import (
	"cmp"
	"slices"
	"strings"

	"moongate/host/service/names"
	"moongate/host/world"
)

// Actor is a character or a monster.
type Actor struct {
	Serial   world.Serial `json:"serial"`
	Name     string       `json:"name"`
	Template string       `json:"template"`
	Position
	Hits      int  `json:"hits"`
	MaxHits   int  `json:"max_hits"`
	Notoriety int  `json:"notoriety" doc:"1 innocent, 2 ally, 3 attackable, 4 criminal, 5 enemy, 6 murderer, 7 invulnerable"`
	Dead      bool `json:"dead"`
}

func actorOf(m *world.Mobile) Actor {
	return Actor{
		Serial: m.Serial(), Name: m.Name(), Template: m.Template().ID, Position: positionOf(m.Position()),
		Hits: m.Stat(world.Hits), MaxHits: m.Stat(world.MaxHits), Notoriety: m.Stat(world.Notoriety), Dead: m.Is(world.Dead),
	}
}

// Character is a player's mobile.
type Character struct {
	Actor
	Account string `json:"account"`
	Level   int    `json:"level"`
	Online  bool   `json:"online" doc:"It is in the world, though its client may have dropped."`
}

func characterOf(m *world.Mobile) Character {
	return Character{Actor: actorOf(m), Account: m.Account().Name(), Level: m.Stat(world.Level), Online: m.InWorld()}
}

// accountsAtOnce is how many accounts are read before the world may tick again.
const accountsAtOnce = 1000

// Characters lists those of one account, or of all if it is "": who is online first, then by name.
func (in *Inspector) Characters(q Query, account string) ([]Character, int, error) {
	accounts, err := ask(in, func(l Live) ([]*world.Account, error) {
		if account == "" {
			return slices.Collect(l.World.Accounts().All()), nil
		} else if a := l.World.Accounts().Find(account); a != nil {
			return []*world.Account{a}, nil
		}
		return nil, nil
	})
	if err != nil {
		return nil, 0, err
	}
	var all []Character
	for some := range slices.Chunk(accounts, accountsAtOnce) {
		found, err := ask(in, func(Live) (list []Character, _ error) {
			for _, a := range some {
				for _, m := range a.Characters() {
					list = append(list, characterOf(m))
				}
			}
			return list, nil
		})
		if err != nil {
			return nil, 0, err
		}
		all = append(all, slices.DeleteFunc(found, func(c Character) bool { return !q.matches(c.Name, c.Account) })...)
	}
	slices.SortFunc(all, func(a, b Character) int {
		if a.Online == b.Online {
			return cmp.Or(strings.Compare(names.Fold(a.Name), names.Fold(b.Name)), cmp.Compare(a.Serial, b.Serial))
		} else if a.Online {
			return -1
		}
		return 1
	})
	return page(q, all)
}

// CharacterSheet is a character with its stats.
type CharacterSheet struct {
	Character
	Stats map[string]int `json:"stats"`
}

func findCharacter(w *world.World, serial world.Serial) (*world.Mobile, error) {
	if m := w.Mobile(serial); m != nil && m.IsPlayer() {
		return m, nil
	}
	return nil, notFound("character %s", serial)
}

// Character describes one, online or not.
func (in *Inspector) Character(serial world.Serial) (CharacterSheet, error) {
	return ask(in, func(l Live) (CharacterSheet, error) {
		m, err := findCharacter(l.World, serial)
		if err != nil {
			return CharacterSheet{}, err
		}
		sheet := CharacterSheet{Character: characterOf(m), Stats: map[string]int{}}
		for s := world.Hits; s <= world.MaxDamage; s++ {
			sheet.Stats[s.String()] = m.Stat(s)
		}
		return sheet, nil
	})
}
