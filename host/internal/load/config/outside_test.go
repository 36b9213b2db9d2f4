package config

import (
	"slices"
	"strings"
	"testing"
	"time"
)

func TestZoneAndHosts(t *testing.T) {
	c, err := Load(shard(t, "[shard]\ntime_zone = 'Asia/Tokyo'\n[http]\nallowed_hosts = ['Hooks.Invalid', '127.0.0.1:9000']"), nil)
	if err != nil || c.Shard.TimeZone.Apply(time.Unix(0, 0)).Hour() != 9 || !slices.Equal(c.HTTP.AllowedHosts, Hosts{"hooks.invalid", "127.0.0.1:9000"}) {
		t.Errorf("got %+v, %v", c, err)
	}
	for set, want := range map[string]string{
		"shard.time_zone=Rome":                     "Europe/Rome",
		"http.allowed_hosts=*":                     "a list of hosts",
		"http.allowed_hosts=https://hooks.invalid": "a list of hosts",
		"http.allowed_hosts=a.invalid,b.invalid/x": "a list of hosts",
	} {
		if _, err := Load(t.TempDir(), []string{set}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", set, err, want)
		}
	}
}
