package config

import (
	"path/filepath"
	"reflect"
	"strings"
	"testing"
)

func TestClusterKeysTakeTheirNormalForm(t *testing.T) {
	t.Setenv(TokenVariable, "from outside\n")
	dir := shard(t, "[cluster]\nrole = 'World'\nworld = ' North '\nurl = 'Hub.example.com, tls://10.0.0.1:1/'\npublic_http = 'HTTPS://north.example.com:443/'\nalso = ['a', '']\n")
	want := Default().Cluster
	want.Role, want.World, want.Token, want.Also = RoleWorld, "north", "from outside", Folders{filepath.Join(dir, "a")}
	want.URL, want.PublicHTTP = "nats://hub.example.com:4222,tls://10.0.0.1:1", "https://north.example.com"
	if c, err := Load(dir, nil); err != nil || !reflect.DeepEqual(c.Cluster, want) {
		t.Errorf("got  %+v, %v\nwant %+v", c.Cluster, err, want)
	}
	for _, bad := range []string{"role=logon", "world=a.b", "world=>", "url=http://a", "url=a:99999", "url=me@a", "public_http=http://a/play"} {
		key, _, _ := strings.Cut(bad, "=")
		if _, err := Load(dir, []string{"cluster." + bad}); err == nil || !strings.Contains(err.Error(), key+" should be") {
			t.Errorf("%s: %v", bad, err)
		}
	}
}

func TestEveryShardNameGivesAWorldID(t *testing.T) {
	seen := map[string]bool{}
	for _, name := range []string{"Moongate", "The North (PvP)!", "月", "門", strings.Repeat("x", 32)} {
		id := Config{Shard: Shard{Name: name}}.WorldID()
		if !worldID.MatchString(id) || seen[id] {
			t.Errorf("%q gives %q", name, id)
		}
		seen[id] = true
	}
}
