package importer

import (
	"cmp"
	"fmt"
	"math"

	"moongate/host/internal/load/textfile"
)

// swingSeconds, divided by one of the game's speeds, is the time between the swings of someone with 100 stamina.
const swingSeconds = 75

// readGear turns a weapon's or an armour's numbers into the params that the rules read.
func (r *record) readGear(o *object, inherits bool) {
	for theirs, ours := range map[string]string{
		"strengthReq": "strength", "strength": "strength", "hitPoints": "durability", "armorRating": "armor", "defense": "armor",
		"maxRange": "range", "hitSound": "sound", "ammoFx": "projectile",
	} {
		if n, ok := o.number(theirs); ok && n > 0 {
			setParam(r.fields, ours, n)
		}
	}
	if speed, ok := o.number("speed"); ok && speed > 0 {
		setParam(r.fields, "speed", math.Round(100*swingSeconds/float64(speed))/100)
	}
	if graphic, ok := o.number("ammo"); ok && graphic != 0 {
		ammo := cmp.Or(map[int64]string{0x0F3F: "arrow", 0x1BFB: "bolt"}[graphic], fmt.Sprintf("0x%04X", graphic))
		r.refer(reference{kind: "item", name: ammo, set: func(id string) {
			if id != "" {
				setParam(r.fields, "ammo", id)
			}
		}})
	}
	low, _ := o.number("lowDamage")
	high, _ := o.number("highDamage")
	low, high = min(cmp.Or(low, high), cmp.Or(high, low)), max(low, high)
	skill := skillID(o.text("weaponSkill"))
	if high > 0 {
		setParam(r.fields, "damage", fmt.Sprintf("1d%d%+d", high-low+1, low-1))
		if !inherits {
			skill = cmp.Or(skill, "swords")
		}
	}
	if skill != "" {
		setParam(r.fields, "skill", skill)
		setParam(r.fields, "animation", cmp.Or(map[string]string{"archery": "shoot", "fencing": "pierce", "macing": "bash"}[skill], "slash"))
	}
}

// skillID spells a skill as the shard does, given the name that players see.
func skillID(name string) string {
	return cmp.Or(map[string]string{
		"swordsmanship": "swords", "macefighting": "macing", "resistingspells": "magic_resist", "detectinghidden": "detect_hidden",
		"evaluatingintelligence": "eval_int", "parrying": "parry", "blacksmith": "blacksmithy",
	}[textfile.Fold(name)], idOf(name))
}

func (r *record) respellSkills() {
	for key, v := range r.fields {
		if table, ok := v.(fields); ok && textfile.Fold(key) == "skills" {
			skills := fields{}
			for name, value := range table {
				skills[skillID(name)] = value
			}
			r.fields[key] = skills
		}
	}
}
