package inspect

import (
	"cmp"
	"context"

	"moongate/host/ai"
	"moongate/host/geo"
	"moongate/host/pack"
	"moongate/host/world"
)

// Crowd is who is in a rectangle.
type Crowd struct {
	Players       []Actor `json:"players" nullable:"false"`
	Monsters      []Actor `json:"monsters" nullable:"false"`
	TotalPlayers  int     `json:"total_players"`
	TotalMonsters int     `json:"total_monsters" doc:"An estimate where there are more than 10,000."`
	Sampled       bool    `json:"sampled" doc:"There are more than the limit, so those given are spread evenly among them."`
}

// maxLooks is how many mobiles one request may read, each at the price of a cache miss.
const maxLooks = 10_000

// Crowd gives up to limit players, and as many monsters.
func (in *Inspector) Crowd(within geo.Rect, limit int) (Crowd, error) {
	if _, err := in.inForce().facet(within.Map); err != nil {
		return Crowd{}, err
	}
	return ask(in, func(l Live) (Crowd, error) {
		var players []*world.Mobile
		for _, s := range l.World.Players() {
			if within.Contains(s.Mobile().Position()) {
				players = append(players, s.Mobile())
			}
		}
		monsters, stride := l.World.SampleMonsters(within, maxLooks)
		return Crowd{
			Players: spread(players, limit), Monsters: spread(monsters, limit), TotalPlayers: len(players), TotalMonsters: len(monsters) * stride,
			Sampled: stride > 1 || max(len(players), len(monsters)) > limit,
		}, nil
	})
}

func spread(mobiles []*world.Mobile, limit int) []Actor {
	actors := make([]Actor, min(len(mobiles), limit))
	for i := range actors {
		actors[i] = actorOf(mobiles[i*len(mobiles)/len(actors)])
	}
	return actors
}

// Monster is a mobile that no player owns.
type Monster struct {
	Actor
	Home    Position     `json:"home"`
	Spawner string       `json:"spawner,omitempty"`
	Params  world.Params `json:"params,omitempty" doc:"Those that it has in place of its template's."`
	AI      *AIState     `json:"mind,omitempty" doc:"Absent if it has no temperament."`
}

// AIState says why a monster does what it does.
type AIState struct {
	Temperament string       `json:"temperament"`
	Backend     string       `json:"backend"`
	Phase       string       `json:"phase" doc:"Empty if its temperament has none."`
	Phases      []string     `json:"phases" nullable:"false" doc:"All that its temperament has."`
	Dying       bool         `json:"dying"`
	Target      *Actor       `json:"target,omitempty"`
	Master      *Actor       `json:"master,omitempty"`
	Conditions  []ai.Premise `json:"conditions" nullable:"false" doc:"All that its tree asks."`
	Action      string       `json:"action" doc:"What its tree chooses now."`
	Recent      []Decision   `json:"recent" nullable:"false" doc:"Its last changes of action, newest first."`
	Tree        ai.Outline   `json:"tree" doc:"No path is taken while it is dying or a brain decides."`
}

// Decision is a change of action.
type Decision struct {
	Action     string  `json:"action"`
	SecondsAgo float64 `json:"seconds_ago"`
}

// Monster evaluates one's conditions as they are now.
func (in *Inspector) Monster(serial world.Serial) (Monster, error) {
	return ask(in, func(l Live) (Monster, error) {
		m := l.World.Mobile(serial)
		if m == nil || m.IsPlayer() {
			return Monster{}, notFound("monster %s", serial)
		}
		monster := Monster{Actor: actorOf(m), Home: positionOf(m.Home()), Params: m.OwnParams()}
		if s := l.World.Spawners().Of(m); s != nil {
			monster.Spawner = s.ID
		}
		if e, ok := l.Monsters.Explain(m); ok {
			monster.AI = aiStateOf(e)
		}
		return monster, nil
	})
}

func aiStateOf(e ai.Explanation) *AIState {
	state := &AIState{
		Temperament: e.Temperament, Backend: e.Backend.String(), Phase: e.Phase, Dying: e.Dying, Action: e.Action.String(), Tree: e.Tree,
		Phases: append([]string{}, e.Phases...), Conditions: []ai.Premise{}, Recent: []Decision{},
	}
	if e.Target != nil {
		state.Target = new(actorOf(e.Target))
	}
	if e.Master != nil {
		state.Master = new(actorOf(e.Master))
	}
	for _, c := range e.Conditions {
		holds := !c.Not
		c.Not = false
		state.Conditions = append(state.Conditions, ai.Premise{Condition: c.String(), Holds: holds})
	}
	for _, d := range e.Recent {
		state.Recent = append(state.Recent, Decision{d.Action, d.Ago.Seconds()})
	}
	return state
}

// slotsAtOnce is how many mobiles a search reads before the world may tick again.
const slotsAtOnce = 5000

// Monsters searches every map by name and template. It ends early if ctx does.
func (in *Inspector) Monsters(ctx context.Context, q Query) ([]Actor, int, error) {
	items, total := []Actor{}, 0
	for first, more := 0, true; more; first += slotsAtOnce {
		var err error
		more, err = ask(in, func(l Live) (bool, error) {
			var last *pack.Mobile // neighbours are often alike, and matching is the dear part
			lastName, matched := "", false
			for slot := first; slot < min(first+slotsAtOnce, l.World.Slots()); slot++ {
				m := l.World.MobileAt(slot)
				if m == nil || m.Deleted() || m.IsPlayer() {
					continue
				}
				if m.Template() != last || m.Name() != lastName {
					last, lastName = m.Template(), m.Name()
					matched = q.matches(lastName, last.ID)
				}
				if !matched {
					continue
				}
				if total++; total > q.Offset && len(items) < q.Limit {
					items = append(items, actorOf(m))
				}
			}
			return first+slotsAtOnce < l.World.Slots(), nil
		})
		if err = cmp.Or(err, ctx.Err()); err != nil {
			return nil, 0, err
		}
	}
	return items, total, nil
}
