package bindings

import (
	"fmt"
	"slices"

	"moongate/host/diag"
	"moongate/host/pack"
	"moongate/host/script"
	"moongate/host/world"
)

// rulesCost is what copying the rules counts for in a script's budget.
const rulesCost = 500

// rules are the choices of the game that the host applies by itself.
//
//moongate:table Rules
type rules = world.Rules

// rulesChange is any of the fields of Rules. A list replaces the one before, and messages are replaced one by one.
type rulesChange struct {
	WearableLayers                                script.Opt[[]pack.Layer]
	NameMinLength, NameMaxLength                  script.Opt[int]
	NameDigits                                    script.Opt[bool]
	NameSymbols                                   script.Opt[string]
	CharacterSlots                                script.Opt[int]
	SayRange, EmoteRange, WhisperRange, YellRange script.Opt[int]
	GoldTags                                      script.Opt[[]string]
	ReachRange, ReachHeight, CarryWeight          script.Opt[int]
	GiftsSpill                                    script.Opt[bool]
	BankShutsOnStep                               script.Opt[bool]
	Precedence                                    script.Opt[[]world.Standing]
	PetsAsMasters                                 script.Opt[bool]
	Season                                        script.Opt[string] `type:"\"spring\"|\"summer\"|\"autumn\"|\"winter\"|\"desolation\""`
	Messages                                      map[string]string
}

// rules returns a copy of the rules in force.
//
//moongate:func rules
func (m *shardModule) rules(c *script.Call) rules {
	c.Charge(rulesCost)
	return *m.World.Rules()
}

// setRules changes the rules that it names, at once and for everyone. Each reload starts again from the defaults,
// so call it at a file's top level for a change that is to last.
//
//moongate:func set_rules
func (m *shardModule) setRules(c *script.Call, change rulesChange) (err error) {
	r := m.rules(c)
	r.WearableLayers, r.GoldTags = change.WearableLayers.Or(r.WearableLayers), change.GoldTags.Or(r.GoldTags)
	r.NameMinLength, r.NameMaxLength = change.NameMinLength.Or(r.NameMinLength), change.NameMaxLength.Or(r.NameMaxLength)
	r.NameDigits, r.NameSymbols = change.NameDigits.Or(r.NameDigits), change.NameSymbols.Or(r.NameSymbols)
	r.CharacterSlots = change.CharacterSlots.Or(r.CharacterSlots)
	r.SayRange, r.EmoteRange = change.SayRange.Or(r.SayRange), change.EmoteRange.Or(r.EmoteRange)
	r.WhisperRange, r.YellRange = change.WhisperRange.Or(r.WhisperRange), change.YellRange.Or(r.YellRange)
	r.BankShutsOnStep, r.Season = change.BankShutsOnStep.Or(r.BankShutsOnStep), change.Season.Or(r.Season)
	r.Precedence, r.PetsAsMasters = change.Precedence.Or(r.Precedence), change.PetsAsMasters.Or(r.PetsAsMasters)
	r.ReachRange, r.ReachHeight = change.ReachRange.Or(r.ReachRange), change.ReachHeight.Or(r.ReachHeight)
	r.CarryWeight, r.GiftsSpill = change.CarryWeight.Or(r.CarryWeight), change.GiftsSpill.Or(r.GiftsSpill)
	if r.Messages, err = r.Messages.Reword(change.Messages); err != nil {
		return err
	}
	for _, tag := range change.GoldTags.Value {
		if !m.isItemTag(c, tag) {
			return diag.Problem{Message: fmt.Sprintf("gold_tags names %.60q, but no item template has that tag", tag), Hint: `Add it to the "tags" of the coin's template.`}
		}
	}
	return m.World.SetRules(&r)
}

func (m *shardModule) isItemTag(c *script.Call, tag string) bool {
	c.Charge(len(m.World.Content().Items))
	for _, t := range m.World.Content().Items {
		if slices.Contains(t.Tags, tag) {
			return true
		}
	}
	return false
}
