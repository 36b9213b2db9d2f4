package window

import (
	"slices"

	"moongate/host/pack"
	"moongate/host/world"
)

// maxOpen bounds the containers that a session is kept informed of; the oldest is forgotten first.
const maxOpen = 64

// Opened shows a container's window and contents.
type Opened struct{ Container *world.Item }

// SeesInside reports whether the session has opened a container. Its own backpack always counts.
func (wm *Manager) SeesInside(s *world.Session, container *world.Item) bool {
	m := s.Mobile()
	return m != nil && m.Wearing(pack.LayerBackpack) == container || slices.Contains(wm.watchers[container], s)
}

// Watchers lists the sessions that have opened the container. They may have walked away since.
func (wm *Manager) Watchers(container *world.Item) []*world.Session { return wm.watchers[container] }

// OpenContainer shows a player what is in a container, and keeps them informed while they can see it.
func (wm *Manager) OpenContainer(s *world.Session, container *world.Item) {
	sc := wm.open(s)
	if sc == nil || wm.boxOwner(container) != nil {
		return
	}
	wm.forgetContainer(sc, container)
	if len(sc.containers) == maxOpen {
		wm.forgetContainer(sc, sc.containers[0])
	}
	assign(wm.world, &sc.containers, append(slices.Clone(sc.containers), container))
	wm.setWatchers(container, append(slices.Clone(wm.watchers[container]), s))
	wm.world.Post(s, &Opened{Container: container})
}

// CloseContainer makes everyone open a container again before they reach into it, as after locking it.
func (wm *Manager) CloseContainer(container *world.Item) {
	for _, s := range wm.watchers[container] {
		wm.forgetContainer(wm.screen(s), container)
	}
}

func (wm *Manager) forgetContainer(sc *screen, container *world.Item) {
	if slices.Contains(sc.containers, container) {
		assign(wm.world, &sc.containers, without(sc.containers, container))
		wm.setWatchers(container, without(wm.watchers[container], sc.session))
	}
}

func (wm *Manager) setWatchers(container *world.Item, list []*world.Session) {
	set := func(list []*world.Session) {
		if len(list) == 0 {
			delete(wm.watchers, container)
		} else {
			wm.watchers[container] = list
		}
	}
	old := wm.watchers[container]
	wm.world.OnUndo(func() { set(old) })
	set(list)
}
