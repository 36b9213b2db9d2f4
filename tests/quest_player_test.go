package tests

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"moongate/host/geo"
	"moongate/host/hosttest"
	"moongate/host/world"
)

// questPlayer plays by a client's requests alone. It reads the shard to find its way and to tell things apart, but changes nothing there.
type questPlayer struct {
	*hosttest.Player
	t      *testing.T
	s      *hosttest.Shard
	played time.Duration
}

func (h *questPlayer) fail(format string, args ...any) {
	h.t.Helper()
	h.t.Fatalf("at %v after %v: %s\nlast heard: %v", h.At, h.played, fmt.Sprintf(format, args...), h.Lines[max(0, len(h.Lines)-8):])
}

// pass lets time go by, and drinks a potion when one is needed.
func (h *questPlayer) pass(ticks int) {
	h.s.Tick(ticks)
	h.played += time.Duration(ticks) * world.TickLength
	if h.Mobiles[h.Self].Dead || h.played > time.Hour {
		h.fail("dead, or out of time")
	}
	if h.Status.Hits < h.Status.MaxHits/2 {
		if potion := cmp.Or(h.carried("wardens_draught"), h.carried("healing_potion")); potion != 0 {
			h.Must(h.Use(potion))
		}
	}
}

func (h *questPlayer) until(line string, try func()) {
	for !h.Heard(line) {
		try()
		h.pass(10)
	}
}

func (h *questPlayer) ask(expression string) string {
	return h.s.Eval(`local me = session.all()[1].player
		local function first(list, test) for _, e in ipairs(list) do if test(e) then return e.id end end return 0 end
		local function of(id) return function(e) return e.template.id == id end end
		return ` + expression)
}

func (h *questPlayer) serial(format string, args ...any) world.Serial {
	n, err := strconv.Atoi(h.ask(fmt.Sprintf(format, args...)))
	h.Must(err)
	return world.Serial(n)
}

func (h *questPlayer) carried(template string) world.Serial {
	return h.serial("first(me.backpack.contents, of(%q))", template)
}

func (h *questPlayer) placed(template string) world.Serial {
	return h.serial("first(item.near(me, 2), of(%q))", template)
}

// nearest waits for a mobile of one of the templates to exist.
func (h *questPlayer) nearest(templates ...string) (serial world.Serial) {
	for {
		h.s.Do(func(w *world.World) {
			var best *world.Mobile
			for m := range w.Mobiles() {
				if slices.Contains(templates, m.Template().ID) && (best == nil || h.At.Distance(m.Position()) < h.At.Distance(best.Position())) {
					best, serial = m, m.Serial()
				}
			}
		})
		if serial != 0 {
			return serial
		}
		h.pass(50)
	}
}

func (h *questPlayer) where(serial world.Serial) (at geo.Point, alive bool) {
	h.s.Do(func(w *world.World) {
		if m := w.Mobile(serial); m != nil {
			at, alive = m.Position(), true
		}
	})
	return at, alive
}

// route is a shortest way to within reach of a place.
func (h *questPlayer) route(to geo.Point, reach int) (steps []geo.Direction) {
	start, _ := h.where(h.Self)
	found := false
	h.s.Do(func(w *world.World) {
		came := map[geo.Point]geo.Point{start: start}
		for queue := []geo.Point{start}; len(queue) > 0; queue = queue[1:] {
			p := queue[0]
			if found = p.Distance(to) <= reach; found {
				for ; p != start; p = came[p] {
					steps = append(steps, came[p].Toward(p))
				}
				return
			}
			for _, d := range []geo.Direction{0, 2, 4, 6, 1, 3, 5, 7} {
				next, ok := w.Movement().CanStep(w.Mobile(h.Self), p, d, geo.Walk|geo.Opens)
				if d.Diagonal() {
					next, ok = w.Movement().CanStep(w.Mobile(h.Self), p, d, geo.Walk)
				}
				if _, seen := came[next]; ok && !seen {
					came[next], queue = p, append(queue, next)
				}
			}
		}
	})
	if !found {
		h.fail("no way leads to %v", to)
	}
	slices.Reverse(steps)
	return steps
}

// walk runs to a place, opening doors, and fights whatever catches up with it.
func (h *questPlayer) walk(to geo.Point, reach int) {
	for h.At.Distance(to) > reach {
		for _, d := range h.route(to, reach) {
			if h.Facing != d {
				h.Must(h.SendStep(d, true))
			}
			denied, hits := h.Denied, h.Status.Hits
			h.Must(h.SendStep(d, true))
			h.Must(h.Sync())
			h.pass(2)
			if h.Denied > denied {
				h.Must(h.OpenDoor())
				h.pass(2)
				break
			}
			if h.Status.Hits < hits && h.defend() {
				h.rest()
				break
			}
		}
	}
}

func (h *questPlayer) attacker() world.Serial {
	return h.serial("first(mobile.near(me, 1), function(m) return not m.is_player and ai.target(m) == me end)")
}

func (h *questPlayer) defend() (fought bool) {
	for foe := h.attacker(); foe != 0; foe = h.attacker() {
		h.Must(h.SetWarMode(true))
		h.Must(h.Attack(foe))
		h.pass(5)
		fought = true
	}
	return fought
}

// rest waits for wounds to close, unless something is shooting.
func (h *questPlayer) rest() {
	for h.Status.Hits < h.Status.MaxHits*3/4 {
		before := h.Status.Hits
		if h.pass(10); !h.defend() && h.Status.Hits < before {
			return
		}
	}
}

// hunt kills the nearest of some creatures, and empties its corpse.
func (h *questPlayer) hunt(templates ...string) {
	h.rest()
	prey := h.nearest(templates...)
	for at, alive := h.where(prey); alive; at, alive = h.where(prey) {
		h.walk(at, 1)
		h.Must(h.SetWarMode(true))
		h.Must(h.Attack(prey))
		h.pass(5)
	}
	h.defend()
	h.Must(h.SetWarMode(false))
	for _, death := range h.Deaths {
		if corpse := h.Items[death.Corpse]; death.Mobile == prey && corpse != nil {
			h.walk(corpse.At, 1)
			h.Must(h.Use(death.Corpse))
			for _, it := range h.Inside(death.Corpse) {
				h.Must(h.Lift(it.Serial, it.Amount))
				h.Must(h.DropOn(it.Serial, h.Self))
			}
		}
	}
}

// wear puts items on, and packs what they replace.
func (h *questPlayer) wear(templates ...string) {
	h.Backpack()
	for _, template := range templates {
		if old := h.serial("first(me.equipment, function(e) return e.template.layer == item.template(%q).layer end)", template); old != 0 {
			h.Must(h.Lift(old, 1))
			h.Must(h.DropOn(old, h.Self))
		}
		serial := h.carried(template)
		h.Must(h.Lift(serial, 1))
		h.Must(h.Equip(serial))
		h.pass(1)
		if it := h.Items[serial]; it == nil || it.Wearer != h.Self {
			h.fail("%s is not worn", template)
		}
	}
}

func (h *questPlayer) talk(template string, replies ...string) {
	h.t.Helper()
	npc := h.nearest(template)
	at, _ := h.where(npc)
	h.walk(at, 1)
	h.Must(h.SetWarMode(false))
	h.Must(h.Use(npc))
	h.pass(2)
	for _, reply := range replies {
		h.answer(reply)
	}
}

// answer takes the time to read the open window, and picks a reply.
func (h *questPlayer) answer(reply string) {
	h.t.Helper()
	if len(h.Dialogs) != 1 {
		h.fail("%d windows are open for %q", len(h.Dialogs), reply)
	}
	const ticksPerWord = 3
	h.pass(1 + ticksPerWord*len(strings.Fields(h.Dialogs[0].Text)))
	if err := h.Answer(reply); err != nil {
		h.fail("%v", err)
	}
}
