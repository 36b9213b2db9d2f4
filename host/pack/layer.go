package pack

import (
	"fmt"
	"strconv"
	"strings"

	"moongate/host/internal/load/textfile"
)

// Layer is a place on a mobile where one item is worn. The numbers are Ultima Online's.
type Layer uint8

// The layers, from 0 to 0x1E. The last is Moongate's own.
const (
	LayerNone Layer = iota
	LayerOneHanded
	LayerTwoHanded
	LayerShoes
	LayerPants
	LayerShirt
	LayerHelm
	LayerGloves
	LayerRing
	LayerTalisman
	LayerNeck
	LayerHair
	LayerWaist
	LayerInnerTorso
	LayerBracelet
	LayerFace
	LayerBeard
	LayerMiddleTorso
	LayerEarrings
	LayerArms
	LayerCloak
	LayerBackpack
	LayerRobe
	LayerSkirt
	LayerLegArmor
	LayerMount
	LayerShopStock
	LayerShopResale
	LayerShopSell
	LayerBank
	LayerTrade
)

var layerNames = [...]string{
	"none", "one_handed", "two_handed", "shoes", "pants", "shirt", "helm", "gloves", "ring", "talisman",
	"neck", "hair", "waist", "inner_torso", "bracelet", "face", "beard", "middle_torso", "earrings", "arms",
	"cloak", "backpack", "robe", "skirt", "leg_armor", "mount", "shop_stock", "shop_resale", "shop_sell", "bank",
	"trade",
}

// layerAliases are the names that other servers' files use, folded.
var layerAliases = map[string]Layer{
	"invalid": LayerNone, "shield": LayerTwoHanded, "helmet": LayerHelm, "facialhair": LayerBeard,
	"outertorso": LayerRobe, "outerlegs": LayerSkirt, "innerlegs": LayerLegArmor, "legarmour": LayerLegArmor,
	"shopbuy": LayerShopStock,
}

// String returns the layer's snake_case name.
func (l Layer) String() string {
	if int(l) < len(layerNames) {
		return layerNames[l]
	}
	return "layer_" + strconv.Itoa(int(l))
}

// ParseLayer reads a layer's number or name: "one_handed", "OneHanded" and "1" are the same.
func ParseLayer(text string) (Layer, bool) {
	if n, ok := (&textfile.Value{Text: text}).Int(); ok {
		if n < 0 || n > int64(LayerTrade) {
			return LayerNone, false
		}
		return Layer(n), true
	}
	key := textfile.Fold(text)
	for l, name := range layerNames {
		if key == strings.ReplaceAll(name, "_", "") {
			return Layer(l), true
		}
	}
	l, ok := layerAliases[key]
	return l, ok
}

// MarshalText writes the layer as String does.
func (l Layer) MarshalText() ([]byte, error) { return []byte(l.String()), nil }

// UnmarshalText reads what ParseLayer does.
func (l *Layer) UnmarshalText(text []byte) error {
	layer, ok := ParseLayer(string(text))
	if !ok {
		return fmt.Errorf("%q is not one of the layers: %s", text, strings.Join(layerNames[1:], ", "))
	}
	*l = layer
	return nil
}
