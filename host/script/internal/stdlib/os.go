package stdlib

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	lua "github.com/yuin/gopher-lua"
)

// osFunctions is the part of os that only tells the time.
func (lib *Library) osFunctions() functions {
	return functions{
		"clock":    func(L *lua.LState) int { return results(L, lua.LNumber(lib.host.Now().Sub(lib.started).Seconds())) },
		"date":     lib.date,
		"difftime": func(L *lua.LState) int { return results(L, lua.LNumber(checkInt(L, 1)-optInt(L, 2, 0))) },
		"time":     lib.time,
	}
}

func (lib *Library) time(L *lua.LState) int {
	t := lib.host.Now()
	if L.Get(1) != lua.LNil {
		date := checkTable(L, 1).value
		field := func(name string, fallback int) int {
			n, ok := Number(L.GetField(date, name))
			if ok {
				return int(n)
			}
			if fallback < 0 {
				L.RaiseError("field '%s' missing in date table", name)
			}
			return fallback
		}
		t = time.Date(field("year", -1), time.Month(field("month", -1)), field("day", -1),
			field("hour", 12), field("min", 0), field("sec", 0), 0, t.Location())
	}
	return results(L, lua.LNumber(t.Unix()))
}

func (lib *Library) date(L *lua.LState) int {
	t := lib.host.Now()
	if L.Get(2) != lua.LNil {
		t = time.Unix(int64(checkInt(L, 2)), 0).In(t.Location())
	}
	template, utc := strings.CutPrefix(optString(L, 1, "%c"), "!")
	if utc {
		t = t.UTC()
	}
	if template == "*t" {
		return results(L, dateTable(L, t))
	}
	out := buffer{lib: lib, L: L}
	for {
		plain, rest, _ := strings.Cut(template, "%")
		if rest == "" {
			out.add(template)
			return results(L, out.value())
		}
		out.add(plain)
		out.add(dateField(t, rest[0]))
		template = rest[1:]
	}
}

func dateTable(L *lua.LState, t time.Time) *lua.LTable {
	date := L.CreateTable(0, 9)
	values := []int{t.Year(), int(t.Month()), t.Day(), t.Hour(), t.Minute(), t.Second(), int(t.Weekday()) + 1, t.YearDay()}
	for i, name := range []string{"year", "month", "day", "hour", "min", "sec", "wday", "yday"} {
		date.RawSetString(name, lua.LNumber(values[i]))
	}
	date.RawSetString("isdst", lua.LBool(t.IsDST()))
	return date
}

// dateLayouts gives strftime's conversions as Go layouts.
var dateLayouts = map[byte]string{
	'a': "Mon", 'A': "Monday", 'b': "Jan", 'h': "Jan", 'B': "January", 'c': time.ANSIC,
	'd': "02", 'D': "01/02/06", 'e': "_2", 'F': time.DateOnly, 'H': "15", 'I': "03", 'j': "002",
	'm': "01", 'M': "04", 'n': "\n", 'p': "PM", 'r': "03:04:05 PM", 'R': "15:04", 'S': "05", 't': "\t",
	'T': time.TimeOnly, 'x': "01/02/06", 'X': time.TimeOnly, 'y': "06", 'Y': "2006", 'z': "-0700", 'Z': "MST", '%': "%",
}

func dateField(t time.Time, verb byte) string {
	if layout, ok := dateLayouts[verb]; ok {
		return t.Format(layout)
	}
	sinceSunday := int(t.Weekday())
	sinceMonday := (sinceSunday + 6) % 7
	switch verb {
	case 'w':
		return strconv.Itoa(sinceSunday)
	case 'u':
		return strconv.Itoa(sinceMonday + 1)
	case 'U':
		return fmt.Sprintf("%02d", (t.YearDay()+6-sinceSunday)/7)
	case 'W':
		return fmt.Sprintf("%02d", (t.YearDay()+6-sinceMonday)/7)
	case 'V':
		_, week := t.ISOWeek()
		return fmt.Sprintf("%02d", week)
	}
	return string([]byte{'%', verb})
}
