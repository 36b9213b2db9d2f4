package backup

import (
	"slices"
	"testing"
	"time"
)

func TestSnapshotsFromAWrongClockDoNotCrowdOutTheRest(t *testing.T) {
	s := NewSnapshots(SnapshotOptions{Save: newSave(t, "present"), Period: time.Hour, Keep: 3})
	for _, hours := range []time.Duration{0, 365 * 24, 365*24 + 1, 2, 3} {
		_, err := s.take(noon.Add(hours * time.Hour))
		must(t, err)
	}
	var hours []float64
	for _, c := range s.Save.List() {
		hours = append(hours, c.Taken.Sub(noon).Hours())
	}
	if !slices.Equal(hours, []float64{0, 2, 3}) {
		t.Errorf("kept those of hours %v", hours)
	}
}
