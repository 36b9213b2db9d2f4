package pack

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"moongate/host/diag"
	"moongate/host/geo"
	"moongate/host/internal/load/textfile"
)

const (
	unset       = -1 // a stat whose default depends on another
	defaultStat = 50
	defaultBody = 0x190 // a human
	attackable  = 3
)

// A mobile's pace is in percent.
const (
	SlowestPace = 10
	UsualPace   = 100
	FastestPace = 400
)

// mobileDraft is a template before its defaults are filled in, which is the form that children inherit.
type mobileDraft struct {
	Mobile
	look Variant // the top-level body, hue and equipment, from which each listed variant starts
}

//moongate:loader 30
func loadMobiles(l *loader) {
	entries := l.take("mobile")
	former := l.formerIDs(entries)
	blank := mobileDraft{look: Variant{Weight: 1}, Mobile: Mobile{
		Strength: defaultStat, Dexterity: defaultStat, Intelligence: defaultStat,
		Hits: unset, Mana: unset, Stamina: unset, Level: 1, Pace: UsualPace, Notoriety: attackable,
		Variants: []Variant{{Weight: 1}},
	}}
	mobiles := inherit(l, entries, "base_mobile", blank, readMobile)
	for _, e := range entries {
		m := mobiles.done[e].Mobile
		m.ID, m.Pack, m.File, m.Line = e.id, e.pack.Name, e.at.file, e.at.line
		if m.Name == "" {
			m.Name, m.Title = cmp.Or(m.Title, e.defaultName()), ""
		}
		m.Hits = orDefault(m.Hits, cmp.Or(m.MaxHits, m.Strength, 1))
		m.MaxHits = max(m.MaxHits, m.Hits)
		m.Mana = orDefault(m.Mana, m.Intelligence)
		m.Stamina = orDefault(m.Stamina, m.Dexterity)
		m.MaxDamage = cmp.Or(m.MaxDamage, m.MinDamage)
		if m.MinDamage > m.MaxDamage {
			l.fail(e.placeOf("minDamage"), "", "mobile %q has a minDamage of %d, above its maxDamage of %d", e.id, m.MinDamage, m.MaxDamage)
		}
		m.LootTables = l.lootTablesFor(e.placeOf(lootTablesKey), m.LootTables)
		m.Variants = slices.Clone(m.Variants)
		for i, v := range m.Variants {
			if v.Body == 0 && mobiles.mustBeWhole(e) {
				l.warn(e.at, `Give it one, such as "body": "0x0011".`, "mobile %q has no body, so it looks human", e.id)
			}
			m.Variants[i].Body = cmp.Or(v.Body, defaultBody)
		}
		l.content.Mobiles[e.id] = &m
	}
	l.content.FormerMobiles = resolveFormer(former, l.content.Mobiles)
}

func orDefault(stat, fallback int) int {
	if stat == unset {
		return fallback
	}
	return stat
}

func readMobile(e *entry, m *mobileDraft) {
	m.Aliases = readAliases(e)
	e.label("name", &m.Name)
	e.label("title", &m.Title)
	e.text("category", &m.Category)
	e.text("description", &m.Description)
	e.reference("ai", &m.AI)
	e.reference("brain", &m.Brain)
	e.whole("strength", &m.Strength, 0, math.MaxUint16)
	e.whole("dexterity", &m.Dexterity, 0, math.MaxUint16)
	e.whole("intelligence", &m.Intelligence, 0, math.MaxUint16)
	e.whole("hits", &m.Hits, 1, maxAmount)
	e.whole("maxHits", &m.MaxHits, 0, maxAmount)
	e.whole("mana", &m.Mana, 0, maxAmount)
	e.whole("stamina", &m.Stamina, 0, maxAmount)
	e.whole("level", &m.Level, 0, maxAmount)
	e.whole("attack", &m.Attack, 0, maxAmount)
	e.whole("defense", &m.Defense, 0, maxAmount)
	e.whole("exp", &m.Exp, 0, maxAmount)
	e.whole("pace", &m.Pace, SlowestPace, FastestPace)
	readMoves(e.object, &m.Moves)
	e.whole("minDamage", &m.MinDamage, 0, maxAmount)
	e.whole("maxDamage", &m.MaxDamage, 0, maxAmount)
	e.whole("armorRating", &m.ArmorRating, 0, maxAmount)
	e.whole("fame", &m.Fame, -maxAmount, maxAmount)
	e.whole("karma", &m.Karma, -maxAmount, maxAmount)
	e.table("skills", &m.Skills)
	e.table("sounds", &m.Sounds)
	e.table("resistances", &m.Resistances)
	e.table("damageTypes", &m.DamageTypes)
	e.texts(lootTablesKey, &m.LootTables)
	e.texts("tags", &m.Tags)
	e.params(&m.Params)
	readTeams(e, "teams", &m.Teams)
	readNotoriety(e.object, &m.Notoriety)
	readSprite(e, &m.Sprite)
	readVariants(e.object, m)
}

func readMoves(o *object, to *geo.Moves) {
	f := o.want("moves", &shape{Type: []string{"array", "string", "null"}})
	if f == nil {
		return
	}
	*to = 0
	for _, v := range textfile.Elements(f.Value) {
		one, err := geo.ParseMoves([]string{textfile.Fold(v.Text)})
		if *to |= one; err != nil {
			o.wrong(f, v, `some of "walk", "swim" and "fly"`, "")
		}
	}
}

var notorieties = []string{"innocent", "ally", "attackable", "criminal", "enemy", "murderer", "invulnerable"}

// NotorietyNames lists the notorieties in the order of their numbers, from 1.
func NotorietyNames() []string { return slices.Clone(notorieties) }

// notorietyAliases are the names that imported templates have, folded.
var notorietyAliases = map[string]string{"friend": "ally", "canbeattacked": "attackable", "animal": "attackable", "murdered": "murderer"}

func readNotoriety(o *object, to *int) {
	f := o.want("notoriety", &shape{Examples: notorieties})
	if f == nil {
		return
	}
	name := textfile.Fold(f.Value.Text)
	if i := slices.Index(notorieties, cmp.Or(notorietyAliases[name], name)); i >= 0 {
		*to = i + 1
	} else if _, ok := f.Value.Int(); ok {
		o.wholeField(f, to, 1, len(notorieties))
	} else {
		o.wrong(f, f.Value, "one of "+strings.Join(notorieties, ", "), diag.DidYouMean(name, notorieties))
	}
}
