package bindings

import (
	"moongate/host/geo"
	"moongate/host/pack"
	"moongate/host/world"
)

// itemTemplate is what items are made from, with its parent's values and the defaults filled in.
//
//moongate:table ItemTemplate
type itemTemplate = pack.Item

// mobileTemplate is what mobiles are made from, with its parent's values and the defaults filled in.
//
//moongate:table MobileTemplate
type mobileTemplate = pack.Mobile

// mobileVariant is one look that a mobile can be born with.
//
//moongate:table MobileVariant
type mobileVariant = pack.Variant

// variantEquipment is one thing that a new mobile wears.
//
//moongate:table VariantEquipment
type variantEquipment = pack.Equipment

// climate says how likely each kind of weather is.
//
//moongate:table Climate
type climate = pack.Weather

// weatherOdds is one kind of weather in a climate. All its numbers are percentages.
//
//moongate:table WeatherOdds
type weatherOdds = pack.Fall

// mapInfo names one map and gives its size in tiles.
//
//moongate:table MapInfo
type mapInfo = geo.MapInfo

// lootDrop is some of one item that a loot table gave.
//
//moongate:table LootDrop
type lootDrop = world.Loot

// characterChoices is what a player asked for when making a character. Only the name has been checked.
//
//moongate:table CharacterChoices
type characterChoices = world.Choices
