package bindings

import (
	"errors"
	"fmt"

	"moongate/host/geo"
	"moongate/host/script"
	"moongate/host/world"
)

// Transfers carries characters to other worlds.
type Transfers interface {
	// Transfer returns at once, and calls done later, on the world's goroutine. An error is a sentence for the player.
	Transfer(m *world.Mobile, to string, place world.Landing, done func(error))
}

// landing is a place in another world: a location, or x and y.
type landing struct {
	// Location is the id of one of that world's locations.
	Location string
	X        script.Opt[int]
	Y        script.Opt[int]
	// Z is by default the height nearest 0 at which one can stand.
	Z script.Opt[int]
	// Map is by default that world's first.
	Map script.Opt[int]
}

// transferResult is how a transfer went.
type transferResult struct {
	OK    bool               // True if the character has left, and so is deleted here.
	Error script.Opt[string] // Why not, as a sentence for the player. Nothing has changed then.
}

// transfer sends a character, with its belongings, vars and named timers, to the world with that id, and waits until it
// has left or been refused. Without a place it lands where that world's new characters begin.
//
//moongate:func transfer
func (m *clusterModule) transfer(c *script.Call, player *world.Mobile, worldID string, place script.Opt[landing]) (*script.Wait[transferResult], error) {
	p := place.Value
	to := world.Landing{Location: p.Location, FirstMap: !p.Map.Set, Grounded: !p.Z.Set}
	switch {
	case !player.IsPlayer():
		return nil, fmt.Errorf("%s is not a player's character", player.Name())
	case p.X.Set != p.Y.Set || place.Set && p.X.Set == (p.Location != ""):
		return nil, errors.New("the place needs either a location, or x and y")
	case p.X.Set:
		to.At = &geo.Point{X: p.X.Value, Y: p.Y.Value, Z: p.Z.Value, Map: p.Map.Value}
	}
	wait := script.Suspend[transferResult](c)
	m.World.OnCommit(func() {
		m.Transfers.Transfer(player, worldID, to, func(err error) {
			if err != nil {
				err = errors.New(m.World.Rules().Text(err))
			}
			wait.Resume(transferResult{OK: err == nil, Error: errorText(err)})
		})
	})
	return wait, nil
}

// departure happens when a character is about to leave for another world, which has agreed to take it; logout follows.
// Cancelling refuses, with reason as the error, and undoes what the handlers did.
//
//moongate:event departure reason
type departure = world.Departure

// arrival happens when a character has come from another world, before login. Add clock_shift to any
// time from timer.now that its vars hold.
//
//moongate:event arrival
type arrival = world.Arrival
