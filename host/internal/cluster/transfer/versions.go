package transfer

import (
	"encoding/json"
	"maps"
	"strconv"

	"moongate/host/pack"
	"moongate/host/service/phrase"
)

// carriedNotes are the world's notes, by character, of the versions that a traveller's data suits in packs that this world lacks.
const carriedNotes = "carried versions"

// packVersions gives the version that each pack's saved data suits, which is ahead of a pack that was put back.
func (s *Service) packVersions() map[string]string {
	versions := map[string]string{}
	for _, p := range s.World.Content().Packs {
		versions[p.Name] = s.World.Packs().Version(p.Name)
	}
	return versions
}

// packMismatch is a reason to refuse a journey, or nothing. No migration leads back down, so a traveller could not return.
func (s *Service) packMismatch(theirs map[string]string) phrase.Phrase {
	for _, p := range s.World.Content().Packs {
		if own, other := s.World.Packs().Version(p.Name), theirs[p.Name]; own != "" && other != "" && own != other {
			return phrase.PackDiffers.With(own, strconv.Quote(p.Name), other)
		}
	}
	return phrase.Phrase{}
}

// newerPack names a pack of which a traveller's data is ahead of this world's, or is "".
func (s *Service) newerPack(theirs map[string]string) string {
	for _, p := range s.World.Content().Packs {
		own, other := pack.ParseVersion(s.World.Packs().Version(p.Name)), pack.ParseVersion(theirs[p.Name])
		if own != nil && other != nil && other.GreaterThan(own) {
			return p.Name
		}
	}
	return ""
}

// keepVersions notes what an arriving character's next world must know, and this one has no use for.
func (s *Service) keepVersions(character string, theirs map[string]string) {
	lacked, text := maps.Clone(theirs), []byte(nil)
	maps.DeleteFunc(lacked, func(name, _ string) bool { return s.World.Content().Pack(name) != nil })
	if len(lacked) > 0 {
		text, _ = json.Marshal(lacked)
	}
	s.World.Notes(carriedNotes).Set(character, string(text))
}

// takeVersions gives the version of each pack that a departing character's data suits.
func (s *Service) takeVersions(character string) map[string]string {
	versions, notes := map[string]string{}, s.World.Notes(carriedNotes)
	for _, name := range s.World.Packs().Known() {
		versions[name] = s.World.Packs().Version(name)
	}
	_ = json.Unmarshal([]byte(notes.Get(character)), &versions) // most have no note
	notes.Set(character, "")
	maps.Copy(versions, s.packVersions())
	return versions
}
