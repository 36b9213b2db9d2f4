package bindings

import (
	"errors"
	"time"

	"moongate/host/script"
	"moongate/host/service/calendar"
	"moongate/host/world"
)

const (
	scheduleKind = "schedule"
	// scheduleVars is where the save has the moment up to which each schedule has been served. No pack can have the name.
	scheduleVars = "(schedules)"
	// grace is how late any schedule may run, so that a slow tick or a quick restart loses nothing.
	grace = time.Minute
)

// scheduleModule runs code by the real calendar.
//
//moongate:module schedule
type scheduleModule struct {
	World   *world.World
	Scripts *script.Runtime
	poller  *world.Timer
}

// scheduleSpec says when to run. A day must suit weekdays, days and months alike; one that is left out allows all.
type scheduleSpec struct {
	// Name is what the save knows it by. All files and packs share the names.
	Name string `lua:"name,required"`
	// Override replaces the schedule of that name.
	Override bool
	// At is a time such as "20:00", or "*:30" for every hour, or a list of those.
	At script.Value `lua:"at,required" type:"string|string[]"`
	// Weekdays are names such as "saturday" or "sat".
	Weekdays []string
	// Days are those of the month, from 1.
	Days []int
	// Months go from 1 to 12.
	Months []int
	// Zone is a name such as "Europe/Rome". The default is shard.time_zone in moongate.toml.
	Zone string
	// CatchUp is how many seconds late it may run, if the shard was down: 60 by default and at least. Only the latest that was missed runs.
	CatchUp time.Duration
	// Run gets the time that it was due, as os.time gives it, and how many seconds late it is.
	Run *script.Func `lua:"run,required" type:"fun(e: { due: integer, late: integer })"`
}

type schedule struct {
	calendar.Calendar
	catchUp time.Duration
	run     *script.Func
	// Nothing is due from checked until due.
	checked, due time.Time
}

// add declares a schedule, at a file's top level. It first runs at its next time from now, and never twice for one time.
//
//moongate:func add
func (m *scheduleModule) add(c *script.Call, spec scheduleSpec) error {
	if !c.Loading() {
		return errors.New("a schedule must be added at a file's top level")
	}
	at := []string{c.Text(spec.At)}
	if script.IsTable(spec.At) {
		at = script.ToSlice(c, spec.At, "at", script.ToString[string])
	}
	when, err := calendar.New(calendar.Spec{At: at, Weekdays: spec.Weekdays, Days: spec.Days, Months: spec.Months, Zone: spec.Zone}, m.Scripts.Now().Location())
	if err != nil {
		return err
	}
	if m.poller == nil || !m.poller.Active() {
		m.poller = m.World.Every(time.Second, m.poll)
	}
	if m.World.Packs().Vars(scheduleVars).Get(spec.Name) == nil {
		m.markServed(spec.Name, m.Scripts.Now())
	}
	spec.Run.SetLabel("schedule " + spec.Name)
	return script.DefineOrReplace(c, scheduleKind, spec.Name, &schedule{Calendar: when, catchUp: max(spec.CatchUp, grace), run: spec.Run}, spec.Override)
}

// next returns when the schedule of that name is next due, as os.time gives it, or nil if there is no such schedule.
//
//moongate:func next
func (m *scheduleModule) next(name string) script.Opt[int] {
	s, ok := script.Lookup[*schedule](m.Scripts, scheduleKind, name)
	if !ok {
		return script.Opt[int]{}
	}
	return script.Some(int(s.Next(m.Scripts.Now()).Unix()))
}

func (m *scheduleModule) markServed(name string, until time.Time) {
	_ = m.World.SetVar(m.World.Packs().Vars(scheduleVars), name, float64(until.Unix())) // a number always fits
}

func (m *scheduleModule) poll() {
	now := m.Scripts.Now().Round(0) // the monotonic clock misses a change of the date, and a machine's sleep
	for _, name := range m.Scripts.Names(scheduleKind) {
		if s, ok := script.Lookup[*schedule](m.Scripts, scheduleKind, name); ok && (now.Before(s.checked) || !now.Before(s.due)) {
			m.serve(name, s, now)
		}
	}
}

func (m *scheduleModule) serve(name string, s *schedule, now time.Time) {
	s.checked, s.due = now, s.Next(now)
	seconds, _ := m.World.Packs().Vars(scheduleVars).Get(name).(float64)
	served := time.Unix(int64(seconds), 0)
	if served.Sub(now) > 24*time.Hour { // the clock was far wrong, and the schedule must not wait for it
		m.markServed(name, now)
	}
	if oldest := now.Add(-s.catchUp); served.Before(oldest) {
		served = oldest
	}
	if due := s.Latest(served, now); !due.IsZero() {
		m.markServed(name, now)
		s.run.Call(map[string]int64{"due": due.Unix(), "late": now.Unix() - due.Unix()})
	}
}
