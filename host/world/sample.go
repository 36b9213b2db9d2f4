package world

import "moongate/host/geo"

// SampleMonsters returns every stride-th monster in r, with the least stride at which it reads no more than most mobiles.
// Its cost follows the area, and not the number of monsters.
func (w *World) SampleMonsters(r geo.Rect, most int) (sample []*Mobile, stride int) {
	total := 0
	for s := range w.grid.sectorsIn(r) {
		total += len(s.mobiles)
	}
	stride = max((total+most-1)/most, 1)
	next := 0
	for s := range w.grid.sectorsIn(r) {
		crowd := s.mobiles
		for ; next < len(crowd); next += stride {
			if m := crowd[next]; !m.IsPlayer() && r.Contains(m.at.point()) {
				sample = append(sample, m)
			}
		}
		next -= len(crowd)
	}
	return sample, stride
}
