package bindings

import (
	"errors"
	"fmt"

	"moongate/host/script"
	"moongate/host/service/dice"
	"moongate/host/world"
)

// diceModule draws on the world's seeded chance, so a test can repeat what happened.
//
//moongate:module dice
type diceModule struct{ World *world.World }

// roll throws dice such as "2d6+1", picks from a range such as "5:55", or returns a whole number as it is.
//
//moongate:func roll
func (m *diceModule) roll(text string) (int, error) {
	roll, err := dice.Parse(text)
	return roll.Roll(m.World.Rand()), err
}

// between returns a whole number from low to high, both included.
//
//moongate:func between
func (m *diceModule) between(low, high int32) (int, error) {
	if low > high {
		return 0, fmt.Errorf("low is %d, which is above high, %d", low, high)
	}
	return int(low) + m.World.Rand().IntN(int(high)-int(low)+1), nil
}

// chance returns true with a probability from 0 to 1.
//
//moongate:func chance
func (m *diceModule) chance(probability float64) bool { return m.World.Rand().Float64() < probability }

// pick returns one entry of a list.
//
//moongate:func pick
func (m *diceModule) pick(list []script.Value) (script.Value, error) {
	if len(list) == 0 {
		return nil, errors.New("the list is empty")
	}
	return list[m.World.Rand().IntN(len(list))], nil
}
