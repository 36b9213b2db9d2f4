package config

import (
	"errors"
	"net"
	"strings"
	"time"
	_ "time/tzdata" // Windows and small containers have no zones of their own

	"moongate/host/internal/load/textfile"
)

// Zone is a time zone. The zero Zone is that of the machine.
type Zone struct{ location *time.Location }

// UnmarshalText reads a name from the time zone database.
func (z *Zone) UnmarshalText(text []byte) (err error) {
	if name := strings.TrimSpace(string(text)); name == "" {
		z.location = nil
	} else if z.location, err = time.LoadLocation(name); err != nil {
		return errors.New(`the name of a time zone, such as "Europe/Rome" or "UTC"`)
	}
	return nil
}

// MarshalText is the inverse of UnmarshalText, for a Zone that is not zero.
func (z Zone) MarshalText() ([]byte, error) { return []byte(z.location.String()), nil }

// Apply returns t in the zone, or as it is for the zero Zone.
func (z Zone) Apply(t time.Time) time.Time {
	if z.location == nil {
		return t
	}
	return t.In(z.location)
}

// Hosts are names or addresses in lower case, each with or without a port.
type Hosts []string

// wordsOf takes a list, or one text with commas, which is all that --set can give.
func wordsOf(v *textfile.Value) (words []string, ok bool) {
	items := v.Items
	if v.Kind != textfile.List {
		items = []*textfile.Value{v}
	}
	for _, item := range items {
		if item.Kind != textfile.String {
			return nil, false
		}
		words = append(words, strings.Fields(strings.ReplaceAll(strings.ToLower(item.Text), ",", " "))...)
	}
	return words, true
}

func hostsOf(v *textfile.Value) (Hosts, error) {
	hosts, ok := wordsOf(v)
	for _, entry := range hosts {
		host, port, err := net.SplitHostPort(entry)
		if err != nil {
			host, port = entry, "443"
		}
		ok = ok && validHost(host) && validPort(port)
	}
	if !ok {
		return nil, errors.New(`a list of hosts with no scheme, path or *, such as ["discord.com", "127.0.0.1:9000"]`)
	}
	return hosts, nil
}
