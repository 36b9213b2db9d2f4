package world

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"moongate/host/pack"
	"moongate/host/service/phrase"
)

// The most that a UO client has room for.
const (
	MaxCharacters = 7
	maxNameLength = 30
)

// Rules are the choices of the game that the host applies by itself. Scripts write them, and they are not saved.
type Rules struct {
	// WearableLayers are the layers that players dress and undress themselves.
	WearableLayers []pack.Layer
	// NameMinLength is the fewest characters in a new character's name.
	NameMinLength int
	// NameMaxLength is the most characters in a new character's name.
	NameMaxLength int
	// NameDigits allows digits in a name, after its first letter.
	NameDigits bool
	// NameSymbols is what else a name may have after its first letter.
	NameSymbols string
	// CharacterSlots is how many characters an account may make in this world.
	CharacterSlots int
	// SayRange is how many tiles ordinary speech carries.
	SayRange int
	// EmoteRange is how many tiles an emote carries.
	EmoteRange int
	// WhisperRange is how many tiles a whisper carries.
	WhisperRange int
	// YellRange is how many tiles a yell carries.
	YellRange int
	// GoldTags are the tags of the item templates that count as gold in the status window.
	GoldTags []string
	// BankShutsOnStep puts a player's open bank box out of reach when they move.
	BankShutsOnStep bool
	// Precedence decides a name's colour when several standings hold: the first that does. Those left out follow in their usual order.
	Precedence []Standing
	// PetsAsMasters gives a pet its master's notoriety, teams and marks, and makes it prey for the monsters that hunt its master.
	PetsAsMasters bool
	// ReachRange is how many tiles away a player can lift, drop and use things.
	ReachRange int
	// ReachHeight is how far above or below their feet that may be. It holds for anything with a range of up to 3 tiles.
	ReachHeight int
	// CarryWeight is the most stones that a player can take on, worn and packed together. 0 is no limit.
	CarryWeight int
	// GiftsSpill leaves at an online player's feet what Mobile:give and loot.spawn have no room for. Otherwise they overfill.
	GiftsSpill bool
	// Season is how clients draw grass and trees.
	Season string `type:"\"spring\"|\"summer\"|\"autumn\"|\"winter\"|\"desolation\""`
	// Messages are what the host says to players, by id.
	Messages phrase.Wording
}

// seasons are in the order of both protocols' numbers.
var seasons = []string{"spring", "summer", "autumn", "winter", "desolation"}

var defaultRules = Rules{
	WearableLayers: []pack.Layer{
		pack.LayerOneHanded, pack.LayerTwoHanded, pack.LayerShoes, pack.LayerPants, pack.LayerShirt, pack.LayerHelm,
		pack.LayerGloves, pack.LayerRing, pack.LayerTalisman, pack.LayerNeck, pack.LayerWaist, pack.LayerInnerTorso,
		pack.LayerBracelet, pack.LayerMiddleTorso, pack.LayerEarrings, pack.LayerArms, pack.LayerCloak, pack.LayerRobe,
		pack.LayerSkirt, pack.LayerLegArmor,
	},
	NameMinLength: 2, NameMaxLength: maxNameLength, NameDigits: true, NameSymbols: " -'._", CharacterSlots: MaxCharacters,
	ReachRange: 3, ReachHeight: 16,
	SayRange: 15, EmoteRange: 15, WhisperRange: 1, YellRange: ViewRange,
	Precedence: usualPrecedence,
	GoldTags:   []string{"gold"}, BankShutsOnStep: true, Season: "summer", Messages: phrase.English(),
}

// RulesChanged is the notice that the season, reach, the bank's rule or what counts as gold is not what the client assumes.
type RulesChanged struct{ Mobile *Mobile }

// Rules returns those in force. They are shared: change a copy, and give it to SetRules.
func (w *World) Rules() *Rules { return w.rules }

// SetRules puts rules in force, unless they have a mistake. nil stands for the defaults.
func (w *World) SetRules(r *Rules) error {
	if r == nil {
		r = &defaultRules
	} else if err := r.check(); err != nil {
		return err
	}
	assign(w, &w.rules, r)
	// A reload passes through the defaults, which players must not see.
	w.OnCommit(func() {
		if w.rules.looksUnlike(w.shownRules) {
			for _, s := range w.Players() {
				w.Post(s, &RulesChanged{Mobile: s.mobile})
			}
		}
		if !slices.Equal(w.rules.Precedence, w.shownRules.Precedence) || w.rules.PetsAsMasters != w.shownRules.PetsAsMasters {
			for _, s := range w.players {
				w.Post(s, &ColourChanged{})
			}
		}
		w.shownRules = w.rules
	})
	return nil
}

// AsClientsAssume reports whether a client that has just entered needs no RulesChanged.
func (r *Rules) AsClientsAssume() bool { return !r.looksUnlike(&defaultRules) }

func (r *Rules) looksUnlike(other *Rules) bool {
	return r.Season != other.Season || r.ReachRange != other.ReachRange || r.BankShutsOnStep != other.BankShutsOnStep || !slices.Equal(r.GoldTags, other.GoldTags)
}

func (r *Rules) check() error {
	for _, n := range []struct {
		name             string
		value, low, high int
	}{
		{"name_min_length", r.NameMinLength, 1, maxNameLength}, {"name_max_length", r.NameMaxLength, r.NameMinLength, maxNameLength},
		{"character_slots", r.CharacterSlots, 1, MaxCharacters},
		{"reach_range", r.ReachRange, 1, ViewRange}, {"reach_height", r.ReachHeight, 0, math.MaxUint8}, {"carry_weight", r.CarryWeight, 0, math.MaxInt32},
		{"say_range", r.SayRange, 0, ViewRange}, {"emote_range", r.EmoteRange, 0, ViewRange},
		{"whisper_range", r.WhisperRange, 0, ViewRange}, {"yell_range", r.YellRange, 0, ViewRange},
	} {
		if n.value < n.low || n.value > n.high {
			return fmt.Errorf("%s must be from %d to %d, got %d", n.name, n.low, n.high, n.value)
		}
	}
	for _, layer := range r.WearableLayers {
		if layer == pack.LayerNone || layer == pack.LayerBackpack || !isBelonging(layer) {
			return fmt.Errorf("wearable_layers cannot include %q, which is not a place for clothing", layer)
		}
	}
	if strings.ContainsFunc(r.NameSymbols, func(c rune) bool { return !unicode.IsPrint(c) || c == utf8.RuneError }) {
		return fmt.Errorf("name_symbols must all be printable, got %.60q", r.NameSymbols)
	}
	if !slices.Contains(seasons, r.Season) {
		return fmt.Errorf("there is no season %.60q; choose from %s", r.Season, strings.Join(seasons, ", "))
	}
	return nil
}

// Text is a phrase in the shard's own words. Any other error reads as it is.
func (r *Rules) Text(err error) string {
	if p, ok := errors.AsType[phrase.Phrase](err); ok {
		return r.Messages.Say(p)
	}
	return err.Error()
}

// SeasonNumber counts from 0 for spring.
func (r *Rules) SeasonNumber() uint8 { return uint8(slices.Index(seasons, r.Season)) }

// SlotsShown is the length of an account's list. One that has more characters than the rules now allow keeps them all.
func (r *Rules) SlotsShown(characters int) int { return max(r.CharacterSlots, characters) }

// SpeechRange is how many tiles such speech carries, unless a handler says otherwise.
func (r *Rules) SpeechRange(kind SpeechKind) int {
	return [...]int{Say: r.SayRange, Emote: r.EmoteRange, Whisper: r.WhisperRange, Yell: r.YellRange, Label: 0}[kind]
}

// IsGold reports whether an item counts as gold in a player's status.
func (r *Rules) IsGold(it *Item) bool {
	return slices.ContainsFunc(it.Template().Tags, func(tag string) bool { return slices.Contains(r.GoldTags, tag) })
}

func (r *Rules) wearable(layer pack.Layer) bool { return slices.Contains(r.WearableLayers, layer) }

func (r *Rules) allowsName(name string) bool {
	for i, c := range name {
		if !unicode.IsLetter(c) && (i == 0 || !(r.NameDigits && unicode.IsDigit(c)) && !strings.ContainsRune(r.NameSymbols, c)) {
			return false
		}
	}
	n := utf8.RuneCountInString(name)
	return n >= r.NameMinLength && n <= r.NameMaxLength
}

func (r *Rules) badName() error { return phrase.BadName.With(r.NameMinLength, r.NameMaxLength) }
