package ai

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"moongate/host/diag"
)

// Word describes a built-in condition or action. An Argument in brackets may be left out.
type Word struct{ Name, Argument string }

// conditionKind is a kind of condition. They are in the order of the passes, the cheapest first.
type conditionKind uint8

const (
	engaged conditionKind = iota
	returning
	restless
	hasMaster
	inPhase
	flagged
	healthBelow
	strayed
	targetLost
	masterBeyond
	masterFighting
	canAttack
	targetWithin
	targetVisible
	seesPrey
	seesFoe
	seesOutlaw
	allyFighting
	conditionCount
)

var conditionWords = [conditionCount]Word{
	engaged:        {"engaged", ""},              // It has a target.
	returning:      {"returning", ""},            // It has given up, and is on its way home.
	restless:       {"restless", ""},             // It is at ease, and feels like a step.
	hasMaster:      {"has_master", ""},           // It has a master, who is in the world.
	inPhase:        {"phase", "name"},            // It is in that phase.
	flagged:        {"flag", "name"},             // A script has set that flag on it.
	healthBelow:    {"health_below", "percent"},  // Its hits are at or below that share of their maximum.
	strayed:        {"strayed", ""},              // It has a target, and is further than its leash from home, or from its master.
	targetLost:     {"target_lost", ""},          // Its target is gone, dead, hidden, far away or long out of sight.
	masterBeyond:   {"master_beyond", "tiles"},   // Its master is further away than that.
	masterFighting: {"master_fighting", ""},      // It has no target, and its master is fighting someone near.
	canAttack:      {"can_attack", "[name]"},     // That attack, or any, is ready and can reach its target.
	targetWithin:   {"target_within", "tiles"},   // Its target is that near, and in its line of sight.
	targetVisible:  {"target_visible", ""},       // Its target is in its line of sight.
	seesPrey:       {"sees_prey", ""},            // It has no target, and sees a player, a pet or a foe who is neither an ally nor invulnerable.
	seesFoe:        {"sees_foe", ""},             // It has no target, and sees one whom a team or a mark makes its enemy.
	seesOutlaw:     {"sees_outlaw", ""},          // It has no target, and sees a criminal, an enemy or a murderer, player or monster.
	allyFighting:   {"ally_fighting", "[tiles]"}, // It has no target, and one of its temperament within that range, or its sight, has.
}

// actionKind is a kind of action.
type actionKind uint8

const (
	idle actionKind = iota
	patrol
	engage
	arrest
	assist
	defend
	attack
	chase
	confront
	flee
	follow
	giveUp
	goHome
	oppose
	emit
	obey // chosen by an order, and never by a tree
	actionCount
)

var actionWords = [actionCount]Word{
	idle:     {"idle", ""},         // Does nothing.
	patrol:   {"patrol", ""},       // Takes a step at random, near its home.
	engage:   {"engage", ""},       // Makes a target of the nearest prey that it sees.
	oppose:   {"oppose", ""},       // Makes a target of the nearest foe that it sees.
	arrest:   {"arrest", ""},       // Makes a target of the nearest outlaw that it sees.
	assist:   {"assist", ""},       // Takes the target of its nearest fighting ally.
	defend:   {"defend", ""},       // Makes a target of its master's foe.
	attack:   {"attack", "[name]"}, // Makes that attack, or the first that it can.
	chase:    {"chase", ""},        // Makes for its target.
	confront: {"confront", ""},     // Faces its target.
	flee:     {"flee", ""},         // Steps away from its target.
	follow:   {"follow", ""},       // Makes for its master.
	giveUp:   {"give_up", ""},      // Drops its target, and starts returning.
	goHome:   {"go_home", ""},      // Makes for home, and is at ease once there.
	emit:     {"emit", "name"},     // Raises the event emit, with that name.
	obey:     {"obey", ""},
}

// Condition is something that a tree can ask, with its argument in Number or Text.
type Condition struct {
	Name   string
	Not    bool
	Number int
	Text   string
}

// Action is something that a tree can choose, with its argument.
type Action struct{ Name, Text string }

// ParseCondition reads such text as "not health_below 30".
func ParseCondition(text string) (Condition, error) {
	var c Condition
	text, c.Not = strings.CutPrefix(strings.TrimSpace(text), "not ")
	c.Name, c.Text = cutWord(text)
	if n, err := strconv.Atoi(c.Text); err == nil {
		c.Number, c.Text = n, ""
	}
	_, err := findWord("condition", conditionWords[:], c.Name, c.Number, c.Text)
	return c, err
}

// ParseAction reads such text as "attack nova".
func ParseAction(text string) (Action, error) {
	var a Action
	a.Name, a.Text = cutWord(text)
	_, err := findWord("action", actionWords[:obey], a.Name, 0, a.Text)
	return a, err
}

func cutWord(text string) (word, rest string) {
	word, rest, _ = strings.Cut(strings.TrimSpace(text), " ")
	return word, strings.TrimSpace(rest)
}

func (c Condition) String() string {
	text := strings.TrimSpace(c.Name + " " + c.Text)
	if c.Number != 0 {
		text += " " + strconv.Itoa(c.Number)
	}
	if c.Not {
		return "not " + text
	}
	return text
}

func (a Action) String() string { return strings.TrimSpace(a.Name + " " + a.Text) }

// findWord also checks that the argument is of the right kind.
func findWord(what string, words []Word, name string, number int, text string) (int, error) {
	i := slices.IndexFunc(words, func(w Word) bool { return w.Name == name })
	if i < 0 {
		return 0, unknown(what, name, namesOf(words, func(w Word) string { return w.Name }))
	}
	kind := strings.Trim(words[i].Argument, "[]")
	switch given := number != 0 || text != ""; {
	case !given && (kind == "" || kind != words[i].Argument):
	case kind == "":
		return 0, fmt.Errorf("the %s %s takes no argument", what, name)
	case kind == "name":
		if text == "" {
			return 0, fmt.Errorf("the %s %s takes a name", what, name)
		}
	case text != "" || number < 1 || number > 100:
		return 0, fmt.Errorf("the %s %s takes a whole number from 1 to 100 (%s)", what, name, kind)
	}
	return i, nil
}

func unknown(what, name string, names []string) error {
	return fmt.Errorf("there is no %s %q. %s", what, name, suggest(name, names))
}

func suggest(name string, names []string) string {
	return cmp.Or(diag.Choose(name, names), "None is defined.")
}
