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

// Apply returns t in the zone, or as it is for the zero Zone.
func (z Zone) Apply(t time.Time) time.Time {
	if z.location == nil {
		return t
	}
	return t.In(z.location)
}

// Hosts are names or addresses in lower case, each with or without a port.
type Hosts []string

// hostsOf takes a list, or one text with commas, which is all that --set can give.
func hostsOf(v *textfile.Value) (hosts Hosts, _ error) {
	refused := errors.New(`a list of hosts with no scheme, path or *, such as ["discord.com", "127.0.0.1:9000"]`)
	items := v.Items
	if v.Kind != textfile.List {
		items = []*textfile.Value{v}
	}
	for _, item := range items {
		if item.Kind != textfile.String {
			return nil, refused
		}
		for _, entry := range strings.Fields(strings.ReplaceAll(strings.ToLower(item.Text), ",", " ")) {
			host, port, err := net.SplitHostPort(entry)
			if err != nil {
				host, port = entry, "443"
			}
			if !validHost(host) || !validPort(port) {
				return nil, refused
			}
			hosts = append(hosts, entry)
		}
	}
	return hosts, nil
}
