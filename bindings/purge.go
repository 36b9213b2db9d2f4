package bindings

// Placements is what packs have put on the map.
type Placements interface {
	Purgeable() []string
	Purge(pack string) int
}

// purgeModule removes what missing packs have left.
//
//moongate:module pack
type purgeModule struct{ Placements Placements }

// purgeable lists the packs, in lower case, whose placed things are inert because the pack or one of its files is missing.
//
//moongate:func purgeable
func (m *purgeModule) purgeable() []string { return m.Placements.Purgeable() }

// purge removes those things for good over the next ticks, and returns how many they are.
// What players have carried off stays, and so does a container with something in it.
//
//moongate:func purge
func (m *purgeModule) purge(pack string) int { return m.Placements.Purge(pack) }
