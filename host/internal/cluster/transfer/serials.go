package transfer

import (
	"cmp"
	"crypto/rand"

	"moongate/host/internal/save/store"
	"moongate/host/world"
)

// serialsOf lists the character's serial, and then those of its items.
func serialsOf(p *world.Parcel) []world.Serial {
	serials := []world.Serial{p.Mobile.Serial}
	for i := range p.Items {
		serials = append(serials, p.Items[i].Serial)
	}
	return serials
}

// tagsOf names all that is about to leave. What came with the character keeps the tag that it came with.
func (s *Service) tagsOf(p *world.Parcel) store.Tags {
	const length = 13 // 65 random bits
	came, tags := s.transfers.Of(p.Mobile.Character).Tags, store.Tags{}
	for _, serial := range serialsOf(p) {
		tags[serial] = cmp.Or(came[serial], rand.Text()[:length])
	}
	return tags
}

// renumber gives a parcel this world's serials, and returns its tags by those. What left with the character gets its
// old serial back, so that the handles to it which scripts have stored here are good again. asItLeft may be nil.
func (s *Service) renumber(p *world.Parcel, theirs store.Tags, asItLeft *world.Parcel) (store.Tags, error) {
	held, former := s.character(p.Mobile.Account, p.Mobile.Character), map[string]world.Serial{}
	for serial, tag := range s.transfers.Of(p.Mobile.Character).Tags {
		// After a restore, the old copy may have parted with an item.
		if it := s.World.Item(serial); it == nil || held != nil && it.Holder() == held {
			former[tag] = serial
		}
	}
	to, tags := renumbering{}, store.Tags{}
	for _, serial := range serialsOf(p) {
		own := former[theirs[serial]]
		if serial == p.Mobile.Serial && asItLeft != nil { // the oldest parcels have no tags
			own = asItLeft.Mobile.Serial
		}
		if own == 0 {
			var err error
			if own, err = s.World.NewSerial(serial); err != nil {
				return nil, err
			}
		}
		if to[serial] = own; theirs[serial] != "" {
			tags[own] = theirs[serial]
		}
	}
	to.apply(p)
	if asItLeft != nil {
		restoreHandles(p, asItLeft)
	}
	return tags, nil
}

// renumbering maps a parcel's serials to this world's.
type renumbering map[world.Serial]world.Serial

func (r renumbering) apply(p *world.Parcel) {
	p.Mobile.Serial, p.Mobile.Vars = r[p.Mobile.Serial], r.table(p.Mobile.Vars)
	for i := range p.Items {
		it := &p.Items[i]
		it.Serial, it.Parent, it.Vars = r[it.Serial], r[it.Parent], r.table(it.Vars)
	}
	for i := range p.NamedTimers {
		timer := &p.NamedTimers[i]
		if old, with := world.SerialInKey(timer.Key); r[old] != 0 {
			timer.Key = with(r[old])
		}
		timer.Args = r.table(timer.Args)
	}
}

// table leaves out an entry whose key or value is a handle to something that stayed behind.
func (r renumbering) table(t *world.Table) *world.Table {
	if t == nil {
		return nil
	}
	out := world.NewTable()
	for _, key := range t.Keys() {
		_ = out.Put(r.value(key), r.value(t.Get(key))) // it refuses a nil key, and stores no nil value
	}
	return out
}

func (r renumbering) value(v world.Value) world.Value {
	switch v := v.(type) {
	case world.Serial:
		if own, came := r[v]; came {
			return own
		}
		return nil
	case *world.Table:
		return r.table(v)
	}
	return v
}

// restoreHandles gives a returning character, its items and their keyed timers back their handles to what stayed here.
func restoreHandles(p, asItLeft *world.Parcel) {
	left := travelled{asItLeft.Mobile.Serial: asItLeft.Mobile.Vars}
	for _, it := range asItLeft.Items {
		left[it.Serial] = it.Vars
	}
	p.Mobile.Vars = left.restore(p.Mobile.Vars, asItLeft.Mobile.Vars)
	for i := range p.Items {
		p.Items[i].Vars = left.restore(p.Items[i].Vars, left[p.Items[i].Serial])
	}
	args := map[[2]string]*world.Table{}
	for _, timer := range asItLeft.NamedTimers {
		if timer.Key != "" {
			args[[2]string{timer.Handler, timer.Key}] = timer.Args
		}
	}
	for i, timer := range p.NamedTimers {
		p.NamedTimers[i].Args = left.restore(timer.Args, args[[2]string{timer.Handler, timer.Key}])
	}
}

// travelled has the vars of each thing that left, as they were then.
type travelled map[world.Serial]*world.Table

func (t travelled) stayed(v world.Value) bool {
	serial, isHandle := v.(world.Serial)
	_, went := t[serial]
	return isHandle && !went
}

// restore fills only the places that are still empty, so what a script has written abroad stands.
func (t travelled) restore(now, then *world.Table) *world.Table {
	if then == nil {
		return now
	}
	now = cmp.Or(now, world.NewTable())
	for _, key := range then.Keys() {
		value := then.Get(key)
		if inner, ok := now.Get(key).(*world.Table); ok {
			old, _ := value.(*world.Table)
			t.restore(inner, old)
		} else if now.Get(key) == nil && (t.stayed(key) || t.stayed(value)) {
			_ = now.Put(key, value) // they were in a table before
		}
	}
	return now
}
