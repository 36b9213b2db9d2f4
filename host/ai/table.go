package ai

import "slices"

// table is a tree's answer to every mask, worked out beforehand. Bit i of a mask is the profile's test i.
type table struct {
	rows []uint16
	// next[1<<i|mask] is the first test from i on that can still change the row, once those before i have given mask.
	next []uint8
	// quiet is what a monster at ease with no player near does: [0] usually, [1] when restless. actionCount means that it depends.
	quiet [2]actionKind
}

func tabulate(p *Profile) *table {
	n := len(p.tests)
	t := &table{rows: make([]uint16, 1<<n), next: make([]uint8, 2<<n)}
	for mask := range t.rows {
		t.rows[mask] = p.root.choose(func(q test) bool { return mask>>slices.Index(p.tests, q)&1 != 0 })
		t.next[1<<n|mask] = uint8(n)
	}
	for i := n - 1; i >= 0; i-- {
		for known := range 1 << i {
			t.next[1<<i|known] = t.next[2<<i|known]
			for mask := known; mask < len(t.rows); mask += 2 << i {
				if t.rows[mask] != t.rows[mask|1<<i] {
					t.next[1<<i|known] = uint8(i)
				}
			}
		}
	}
	var open, restlessBit int
	for i, q := range p.tests {
		switch q.kind {
		case restless:
			restlessBit = 1 << i
		case hasMaster, inPhase, flagged, healthBelow, masterBeyond, masterFighting, seesFoe, seesOutlaw, allyFighting:
			open |= 1 << i
		}
	}
	for i, known := range [...]int{0, restlessBit} {
		t.quiet[i] = p.rows[t.rows[known]].kind
		for mask, row := range t.rows {
			if kind := p.rows[row].kind; mask&^open == known && (kind != t.quiet[i] || kind == emit) { // a kind alone has no name to emit
				t.quiet[i] = actionCount
			}
		}
	}
	return t
}
