// Package calendar works out the moments that a schedule names, across time zones and daylight saving.
package calendar

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	_ "time/tzdata" // Windows and small containers have no zones of their own
)

const (
	everyHour = -1
	fullDay   = 24 * time.Hour
	// horizon is more days than lie between two of any date that falls on a given weekday, 29 February included.
	horizon = 41 * 366
)

// Spec is a calendar as people write it. An empty list of weekdays, days or months allows all.
type Spec struct {
	At           []string // "20:00", or "*:30" for every hour
	Weekdays     []string
	Days, Months []int
	Zone         string
}

// Calendar is a set of moments. An empty list allows every value.
type Calendar struct {
	times        []timeOfDay
	weekdays     []time.Weekday
	days, months []int
	zone         *time.Location
}

type timeOfDay struct{ hour, minute int }

var timeOfDayPattern = regexp.MustCompile(`^(\*|[01]?\d|2[0-3]):([0-5]\d)$`)

func parseTimeOfDay(text string) (timeOfDay, error) {
	parts := timeOfDayPattern.FindStringSubmatch(strings.TrimSpace(text))
	if parts == nil {
		return timeOfDay{}, fmt.Errorf(`at must be a time such as "20:00", or "*:30" for every hour, not %.40q`, text)
	}
	hour, err := strconv.Atoi(parts[1])
	if err != nil {
		hour = everyHour
	}
	minute, _ := strconv.Atoi(parts[2])
	return timeOfDay{hour, minute}, nil
}

func parseWeekday(text string) (time.Weekday, error) {
	for day := range time.Saturday + 1 {
		if len(text) >= 3 && strings.HasPrefix(strings.ToLower(day.String()), strings.ToLower(text)) {
			return day, nil
		}
	}
	return 0, fmt.Errorf(`a weekday is a name such as "saturday" or "sat", not %.40q`, text)
}

// New checks a spec. The zone is used if the spec names none.
func New(spec Spec, zone *time.Location) (c Calendar, err error) {
	c = Calendar{days: spec.Days, months: spec.Months, zone: zone}
	if spec.Zone != "" {
		if c.zone, err = time.LoadLocation(spec.Zone); err != nil {
			return c, fmt.Errorf(`there is no time zone %.60q; they have names such as "Europe/Rome" and "UTC"`, spec.Zone)
		}
	}
	for _, text := range spec.At {
		t, err := parseTimeOfDay(text)
		if err != nil {
			return c, err
		}
		c.times = append(c.times, t)
	}
	for _, text := range spec.Weekdays {
		day, err := parseWeekday(text)
		if err != nil {
			return c, err
		}
		c.weekdays = append(c.weekdays, day)
	}
	switch {
	case len(spec.At) == 0 || len(spec.At) > 60:
		return c, errors.New("at must have from 1 to 60 times")
	case slices.ContainsFunc(c.days, func(day int) bool { return day < 1 || day > 31 }):
		return c, errors.New("days go from 1 to 31")
	case slices.ContainsFunc(c.months, func(month int) bool { return month < 1 || month > 12 }):
		return c, errors.New("months go from 1 to 12")
	case c.Next(time.Unix(0, 0)).IsZero():
		return c, errors.New("none of those months has any of those days")
	}
	return c, nil
}

func allows[T comparable](list []T, value T) bool {
	return len(list) == 0 || slices.Contains(list, value)
}

// Next returns the first moment later than after, or zero if there is none.
func (c Calendar) Next(after time.Time) (first time.Time) {
	year, month, day := after.In(c.zone).Date()
	for i := 0; i < horizon && first.IsZero(); i++ {
		date := time.Date(year, month, day+i, 0, 0, 0, 0, time.UTC)
		if !allows(c.weekdays, date.Weekday()) || !allows(c.days, date.Day()) || !allows(c.months, int(date.Month())) {
			continue
		}
		for _, moment := range c.on(date) {
			if moment.After(after) && (first.IsZero() || moment.Before(first)) {
				first = moment
			}
		}
	}
	return first
}

// on lists the moments of one date, which is given as its midnight in UTC.
func (c Calendar) on(date time.Time) (moments []time.Time) {
	for _, t := range c.times {
		for hour := range 24 {
			if t.hour != hour && t.hour != everyHour {
				continue
			}
			found := c.whenClocksShow(date.Add(time.Duration(hour)*time.Hour + time.Duration(t.minute)*time.Minute))
			if t.hour != everyHour {
				found = found[:1]
			}
			moments = append(moments, found...)
		}
	}
	return moments
}

// whenClocksShow gives two moments for a reading that daylight saving repeats. For one that it skips, it gives the moment
// at which the clocks would have shown it. time.Date promises neither.
func (c Calendar) whenClocksShow(reading time.Time) (moments []time.Time) {
	offset := func(t time.Time) time.Duration {
		_, seconds := t.In(c.zone).Zone()
		return time.Duration(seconds) * time.Second
	}
	before, after := offset(reading.Add(-fullDay)), offset(reading.Add(fullDay))
	for _, guess := range slices.Compact([]time.Duration{before, after}) {
		if moment := reading.Add(-guess); offset(moment) == guess {
			moments = append(moments, moment)
		}
	}
	if moments == nil {
		return []time.Time{reading.Add(-before)}
	}
	return moments
}

// Latest returns the last moment in (after, until], or zero. It looks back in doubling spans, so that a long outage is cheap.
func (c Calendar) Latest(after, until time.Time) (last time.Time) {
	for span, from := time.Minute, until; last.IsZero() && from.After(after); span *= 2 {
		if from = until.Add(-span); from.Before(after) {
			from = after
		}
		for t := c.Next(from); !t.After(until); t = c.Next(t) {
			last = t
		}
	}
	return last
}
