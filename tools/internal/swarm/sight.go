package swarm

import (
	"time"

	"moongate/host/geo"
	"moongate/host/world"
)

// pose is a mobile's tile and facing. 0 is a mobile that is not in view.
type pose uint32

const (
	facingBits pose = 7
	inView     pose = 1 << 3
	isPlayer   pose = 1 << 4
	xShift          = 5
	yShift          = 19
)

func poseAt(x, y uint16, facing uint8) pose {
	return pose(y)<<yShift + pose(x)<<xShift | inView | pose(facing)&facingBits
}

// strides is what a step in each direction adds to a pose.
var strides = func() (by [8]pose) {
	for d := range by {
		to := geo.Point{}.Next(geo.Direction(d))
		by[d] = pose(to.Y<<yShift + to.X<<xShift)
	}
	return by
}()

const pageSize = 256

// sight is the mobiles that a walker has been shown, by serial. A map would cost more than all the rest of a step.
type sight []*[pageSize]pose

func (s *sight) slot(serial uint32) *pose {
	page := int(serial / pageSize)
	for len(*s) <= page {
		*s = append(*s, nil)
	}
	if (*s)[page] == nil {
		(*s)[page] = new([pageSize]pose)
	}
	return &(*s)[page][serial%pageSize]
}

func (s *sight) show(serial uint32, at pose, player bool) {
	if player {
		at |= isPlayer
	}
	*s.slot(serial) = at
}

func (s *sight) hide(serial uint32) {
	if !world.Serial(serial).IsItem() {
		*s.slot(serial) = 0
	}
}

// step reports whether a move follows from the last one seen, so that none went missing between.
// A player either turns or goes one tile ahead. A monster may do both at once.
func (s *sight) step(serial uint32, to pose) bool {
	slot := s.slot(serial)
	from := *slot
	to |= from & isPlayer
	*slot = to
	back := to - strides[to&facingBits]
	turned := from != to && from|facingBits == to|facingBits
	return back == from || turned || from&isPlayer == 0 && back|facingBits == from|facingBits
}

// settle waits for the last steps to reach everyone, and counts what is then still wrong.
func (s *swarm) settle() (stale int) {
	for deadline := time.Now().Add(answerTimeout / 6); ; {
		time.Sleep(2 * world.TickLength)
		if stale = s.stale(); stale == 0 || time.Now().After(deadline) {
			return stale
		}
	}
}

// stale counts unanswered steps, and each time that one walker is wrong about another.
func (s *swarm) stale() (count int) {
	type truth struct {
		serial uint32
		at     geo.Point
		pose   pose
	}
	var all []truth
	for _, w := range s.walkers {
		w.mu.Lock()
		if !w.gone {
			all = append(all, truth{w.serial, w.at, poseAt(uint16(w.at.X), uint16(w.at.Y), uint8(w.facing)) | isPlayer})
			count += len(w.pending)
		}
		w.mu.Unlock()
	}
	for _, w := range s.walkers {
		w.mu.Lock()
		view := world.InView(w.at)
		for _, other := range all {
			if !w.gone && other.serial != w.serial && view.Contains(other.at) && *w.sight.slot(other.serial) != other.pose {
				count++
			}
		}
		w.mu.Unlock()
	}
	return count
}
