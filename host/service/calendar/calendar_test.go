package calendar

import (
	"strings"
	"testing"
	"time"
)

func TestCalendar(t *testing.T) {
	for name, c := range map[string]struct {
		at, after, want string
		spec            Spec
	}{
		"skipped, in the west":  {"2:30", "2026-03-07T12:00", "03-08 07:30, 03-09 06:30", Spec{Zone: "America/New_York"}},
		"skipped, in the east":  {"2:30", "2026-03-28T12:00", "03-29 01:30, 03-30 00:30", Spec{Zone: "Europe/Rome"}},
		"skipped midnight":      {"0:00", "2026-09-05T12:00", "09-06 04:00, 09-07 03:00", Spec{Zone: "America/Santiago"}},
		"repeated, in the west": {"1:30", "2026-10-31T12:00", "11-01 05:30, 11-02 06:30", Spec{Zone: "America/New_York"}},
		"repeated, in the east": {"2:30", "2026-10-24T12:00", "10-25 00:30, 10-26 01:30", Spec{Zone: "Europe/Rome"}},
		"hourly in autumn":      {"*:30", "2026-10-25T00:00", "10-25 00:30, 10-25 01:30, 10-25 02:30", Spec{Zone: "Europe/Rome"}},
		"hourly in spring":      {"*:30", "2026-03-29T00:00", "03-29 00:30, 03-29 01:30, 03-29 02:30", Spec{Zone: "Europe/Rome"}},
		"two times":             {"20:00 8:00", "2026-01-01T08:00", "01-01 20:00, 01-02 08:00", Spec{}},
		"Friday the 13th":       {"0:00", "2026-01-01T00:00", "02-13 00:00, 03-13 00:00, 11-13 00:00", Spec{Weekdays: []string{"Fri"}, Days: []int{13}}},
	} {
		c.spec.At = strings.Fields(c.at)
		when, err := New(c.spec, time.UTC)
		if err != nil {
			t.Fatal(name, err)
		}
		moment, _ := time.Parse("2006-01-02T15:04", c.after)
		for want := range strings.SplitSeq(c.want, ", ") {
			if moment = when.Next(moment); moment.UTC().Format("01-02 15:04") != want {
				t.Errorf("%s: got %v, want %s", name, moment.UTC(), want)
			}
		}
	}
}

func TestCalendarMistakes(t *testing.T) {
	for _, at := range []string{"24:00", "12:60", "8pm", "12:5", ""} {
		if _, err := parseTimeOfDay(at); err == nil {
			t.Errorf("%q was taken for a time", at)
		}
	}
	for want, spec := range map[string]Spec{
		"no time zone":  {Zone: "Mars/Olympus"},
		"a weekday is":  {Weekdays: []string{"s"}},
		"from 1 to 31":  {Days: []int{0}},
		"from 1 to 12":  {Months: []int{13}},
		"none of those": {Days: []int{30}, Months: []int{2}},
	} {
		spec.At = []string{"12:00"}
		if _, err := New(spec, time.UTC); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
