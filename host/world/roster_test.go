package world_test

import (
	"moongate/host/service/roster"
	"moongate/host/service/window"
	"moongate/host/world"
)

func init() {
	world.NewRosterAndWindows = func(w *world.World) world.RosterAndWindows {
		windows := window.NewManager(w)
		return struct {
			*window.Manager
			*roster.Roster
		}{windows, roster.New(w, windows)}
	}
}
