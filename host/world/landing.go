package world

import (
	"fmt"

	"moongate/host/geo"
)

// Landing is a place in another world, which that world works out. The zero Landing is where its new characters begin.
type Landing struct {
	Location string     `json:"location,omitempty"` // the id of one of its locations
	At       *geo.Point `json:"at,omitempty"`
	FirstMap bool       `json:"first_map,omitempty"` // in place of At's
	Grounded bool       `json:"grounded,omitempty"`  // the ground decides the height
}

// Land finds a landing in this world. With an error it returns the start.
func (w *World) Land(l Landing) (geo.Point, error) {
	start := w.terrain.Start()
	if l.Location != "" {
		named := w.content.Location(l.Location)
		if named == nil {
			return start, fmt.Errorf("there is no location %q", l.Location)
		}
		l = Landing{At: &named.At.Point, Grounded: named.At.Grounded}
	}
	if l.At == nil {
		return start, nil
	}
	at := *l.At
	if l.FirstMap {
		at.Map = w.terrain.Maps()[0].ID
	}
	if err := w.CheckPoint(at); err != nil {
		return start, err
	}
	if standing, ok := w.Standing(at); ok && l.Grounded {
		at = standing
	}
	return at, nil
}
