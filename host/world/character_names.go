package world

import (
	"slices"

	"moongate/host/service/names"
)

// awayNotes holds the account of each character that has left for another world, by its folded name, which stays its own.
const awayNotes = "name away"

// Named lists the characters of a name, online or not.
func (as *Accounts) Named(name string) (found []*Mobile) {
	for _, serial := range as.everNamed[names.Fold(name)] {
		if m := as.world.mobiles[serial]; m != nil && names.Same(m.Name(), name) {
			found = append(found, m)
		}
	}
	return found
}

// indexName only adds, and Named checks what it finds, so that a deletion or an undo needs no care.
func (as *Accounts) indexName(m *Mobile) {
	if key := names.Fold(m.Name()); !slices.Contains(as.everNamed[key], m.serial) {
		as.everNamed[key] = append(as.everNamed[key], m.serial)
	}
}

// nameIsFree lets an account reuse the name of its own traveller, which it may have deleted abroad.
func (as *Accounts) nameIsFree(name string, a *Account) bool {
	owner := as.world.Notes(awayNotes).Get(names.Fold(name))
	return len(as.Named(name)) == 0 && (owner == "" || owner == a.name)
}
