// Package window keeps what each player has open: dialogs, menus, cursors, shops, trades, containers and tooltips.
//
// It belongs to the world's goroutine. It tells clients through the world's notices, and its changes are undone
// with the world's. A new kind of window is a file here, with its state in screen and its end in CancelPending.
package window

import (
	"errors"
	"slices"

	"moongate/host/world"
)

var errOffline = errors.New("the player is not online")

// Manager holds the windows of one world's players.
type Manager struct {
	world     *world.World
	screens   map[*world.Session]*screen
	watchers  map[*world.Item][]*world.Session // those who have each container open
	traders   []*screen                        // those with a trade window
	described map[world.Serial]bool            // those whose tooltip a client may be keeping
	aimed     *world.Session                   // during UseOn, whose cursor it will answer
}

// screen is what one session has open.
type screen struct {
	session    *world.Session
	containers []*world.Item
	dialogs    []openDialog // oldest first
	panels     map[string]*OpenPanel
	cursor     cursor
	shop       *openShop
	trade      tradeSide
	freedSlot  Slot // of the last window to close

	// The ids last given out.
	lastDialog, lastCursor uint32
	lastShop               uint16
}

// NewManager makes the manager of a world's windows, and has the world keep it informed.
func NewManager(w *world.World) *Manager {
	wm := &Manager{
		world: w, screens: map[*world.Session]*screen{}, watchers: map[*world.Item][]*world.Session{}, described: map[world.Serial]bool{},
	}
	w.SetWindows(wm)
	return wm
}

// screen is for reading and closing: it is blank, and is not kept, if the session has opened nothing. s may be nil.
func (wm *Manager) screen(s *world.Session) *screen {
	if sc := wm.screens[s]; sc != nil {
		return sc
	}
	return &screen{session: s}
}

// open returns the screen to open something on, or nil if s is not playing.
func (wm *Manager) open(s *world.Session) *screen {
	if s == nil || s.Ended() || s.Mobile() == nil {
		return nil
	}
	return wm.keep(s)
}

func (wm *Manager) keep(s *world.Session) *screen {
	sc := wm.screen(s)
	wm.screens[s] = sc
	return sc
}

// CancelPending cancels all that waits for an answer from a session whose client has gone.
func (wm *Manager) CancelPending(s *world.Session) {
	wm.CancelTarget(s)
	for _, d := range wm.screen(s).dialogs {
		wm.CloseDialog(s, d.ID)
	}
	wm.CloseShop(s, WhicheverShop)
}

// Forget closes the rest, after CancelPending, when a session stops playing. It cannot be undone.
func (wm *Manager) Forget(s *world.Session) {
	wm.CloseTrade(s)
	sc := wm.screen(s)
	for _, container := range sc.containers {
		wm.forgetContainer(sc, container)
	}
	delete(wm.screens, s)
}

// assign is an undoable *field = value.
func assign[T any](w *world.World, field *T, value T) {
	old := *field
	w.OnUndo(func() { *field = old })
	*field = value
}

// without leaves list as it is, since an undo may bring it back.
func without[T comparable](list []T, x T) []T {
	return slices.DeleteFunc(slices.Clone(list), func(each T) bool { return each == x })
}
