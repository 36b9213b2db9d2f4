package bindings

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"time"

	"moongate/host/ai"
	"moongate/host/diag"
	"moongate/host/script"
	"moongate/host/world"
)

// attackSpec is an attack as a script wrote it: the keys that the loop reads, and all of them as data for the rules.
type attackSpec struct {
	reach    script.Opt[int]
	cooldown script.Opt[time.Duration]
	phase    script.Opt[string]
	data     map[string]world.Value
}

// readAttack returns nil for false, which removes an inherited attack.
func readAttack(c *script.Call, name string, v script.Value) (*attackSpec, error) {
	if script.ToPlain(c, v, "the attack "+name) == false {
		return nil, nil
	}
	a := &attackSpec{data: map[string]world.Value{}}
	fields := script.ToMap(c, v, "the attack "+name, script.ToValue)
	for _, key := range slices.Sorted(maps.Keys(fields)) {
		value, what := fields[key], fmt.Sprintf("the %s of the attack %s", key, name)
		switch a.data[key] = script.ToPlain(c, value, what); key {
		case "range":
			a.reach = script.Some(script.ToInt[int](c, value, what))
		case "cooldown":
			a.cooldown = script.Some(script.ToSeconds(c, value, what))
		case "phase":
			a.phase = script.Some(script.ToString[string](c, value, what))
		default:
			// Other keys belong to the rules, so a near miss is only a warning.
			if hint := diag.DidYouMean(key, []string{"range", "cooldown", "phase"}); hint != "" && key != "ranged" {
				file, line := c.Where()
				message := fmt.Sprintf("the attack %s has the key %q, which the monster loop does not read", name, key)
				if err := c.Report(diag.Problem{File: file, Line: line, Severity: diag.Warning, Message: message, Hint: hint}); err != nil {
					return nil, err
				}
			}
		}
	}
	return a, nil
}

// over returns a, with what it leaves out taken from base.
func (a *attackSpec) over(base *attackSpec) *attackSpec {
	merged := &attackSpec{cmp.Or(a.reach, base.reach), cmp.Or(a.cooldown, base.cooldown), cmp.Or(a.phase, base.phase), maps.Clone(base.data)}
	maps.Copy(merged.data, a.data)
	return merged
}

// mergeAttacks also lists the result for the loop, the rarest first, so that a special attack is made whenever it is ready.
func mergeAttacks(inherited, own map[string]*attackSpec) (all map[string]*attackSpec, list []ai.Attack, err error) {
	usual := ai.Defaults("").Attacks[0]
	blank := &attackSpec{data: map[string]world.Value{"range": float64(usual.Range), "cooldown": usual.Cooldown.Seconds()}}
	all = maps.Clone(inherited)
	for _, name := range slices.Sorted(maps.Keys(own)) {
		switch a := own[name]; {
		case a != nil:
			all[name] = a.over(cmp.Or(inherited[name], blank))
		case inherited[name] == nil:
			return nil, nil, fmt.Errorf("there is no attack %q to remove. %s", name, oneOf(name, slices.Sorted(maps.Keys(inherited))))
		default:
			delete(all, name)
		}
	}
	for name, a := range all {
		list = append(list, ai.Attack{Name: name, Range: a.reach.Or(usual.Range), Cooldown: a.cooldown.Or(usual.Cooldown), Phase: a.phase.Value})
	}
	slices.SortFunc(list, func(a, b ai.Attack) int {
		return cmp.Or(cmp.Compare(b.Cooldown, a.Cooldown), cmp.Compare(a.Name, b.Name))
	})
	return all, list, nil
}
