package pack

import (
	"cmp"
	"math"
	"slices"

	"moongate/host/internal/load/textfile"
)

// readVariants reads both forms of a mobile's looks. Top-level fields apply to every inherited variant;
// a "variants" list replaces those, and each of its entries starts from the top-level fields.
func readVariants(o *object, m *mobileDraft) {
	readLook(o, &m.look)
	m.Variants = slices.Clone(m.Variants)
	for i := range m.Variants {
		readLook(o, &m.Variants[i])
	}
	f := o.get("variants")
	if f == nil {
		return
	}
	var variants []Variant
	for _, v := range textfile.Elements(f.Value) {
		if v.Kind != textfile.Object {
			o.wrong(f, v, "a list of objects", "")
			continue
		}
		variant, child := m.look, o.l.newObject(o.at.file, v)
		child.text("name", &variant.Name)
		child.whole("weight", &variant.Weight, 1, 1_000_000)
		readLook(child, &variant)
		child.finish()
		variants = append(variants, variant)
	}
	if len(variants) > 0 {
		m.Variants = variants
	}
}

func readLook(o *object, v *Variant) {
	readAppearance(o, v)
	if child := o.child("appearance"); child != nil {
		readAppearance(child, v)
		child.finish()
	}
	if f := o.get("equipment|fixedEquipment"); f != nil {
		v.Equipment = readEquipment(o, f)
	}
	if f := o.get("randomEquipment"); f != nil && len(textfile.Elements(f.Value)) > 0 {
		o.l.warn(o.line(f.Line), `Write each outfit as one of the "variants", with a "weight".`, "%q is not used", f.Key)
	}
}

func readAppearance(o *object, v *Variant) {
	o.graphic("body", &v.Body)
	o.roll("skinHue", &v.Hue, math.MaxUint16)
	o.graphic("hairStyle", &v.HairStyle)
	o.roll("hairHue", &v.HairHue, math.MaxUint16)
}

// readEquipment leaves out, with a warning, whatever could not be worn.
func readEquipment(o *object, f *field) []Equipment {
	var worn []Equipment
	for _, v := range textfile.Elements(f.Value) {
		piece, ok := readPiece(o, f, v)
		if !ok {
			continue
		}
		at := o.line(v.Line)
		item := o.l.itemFor(at, piece.Template)
		if item == nil {
			continue
		}
		piece = Equipment{Template: item.ID, Layer: cmp.Or(piece.Layer, item.Layer)}
		switch taken := slices.IndexFunc(worn, func(e Equipment) bool { return e.Layer == piece.Layer }); {
		case piece.Layer == LayerNone:
			o.l.warn(at, "Give a \"layer\" here or in the item's template.\nIt was left out.", "%q has no layer to be worn on", item.ID)
		case taken >= 0:
			o.l.warn(at, "It was left out.", "%q needs the layer %s, which %q already has", item.ID, piece.Layer, worn[taken].Template)
		default:
			worn = append(worn, piece)
		}
	}
	return worn
}

// readPiece reads an item's id, or an object with the id and a layer.
func readPiece(o *object, f *field, v *textfile.Value) (piece Equipment, ok bool) {
	if v.Kind != textfile.Object {
		piece.Template, ok = v.Scalar()
		return piece, ok || o.wrong(f, v, "a list of item ids or objects", "")
	}
	const key = "itemTemplateId|item"
	child := o.l.newObject(o.at.file, v)
	child.layer("layer", &piece.Layer)
	if ok = child.text(key, &piece.Template); !ok {
		child.require(key, "Name the item to wear.")
	}
	child.finish()
	return piece, ok
}
