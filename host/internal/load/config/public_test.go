package config

import (
	"strings"
	"testing"
)

func TestWhatMakesAShardPublic(t *testing.T) {
	for sets, want := range map[string]string{
		"network.http=localhost:80 network.uo=[::1]:1 network.public_address=127.0.0.1": "",
		"cluster.listen=0.0.0.0:4222":                       "",
		"cluster.listen=0.0.0.0:4222 cluster.role=login":    "cluster.listen",
		"cluster.role=world cluster.url=127.0.0.1,10.0.0.1": "cluster.url",
		"network.uo=:2593":                                  "network.uo",
		"network.http=[::]:80":                              "network.http",
		"network.sync=192.168.1.4:1":                        "network.sync",
		"network.public_address=shard.example":              "network.public_address",
		"cluster.public_http=https://shard.example":         "cluster.public_http",
	} {
		if c, err := Load(t.TempDir(), strings.Fields(sets)); err != nil || c.PublicKey() != want {
			t.Errorf("%s: got %q, %v", sets, c.PublicKey(), err)
		}
	}
	for _, bad := range []string{"proxy.example", "10.0.0.5:80", "10.0.0.0/33"} {
		if _, err := Load(t.TempDir(), []string{"network.trusted_proxies=" + bad}); err == nil || !strings.Contains(err.Error(), "addresses or ranges") {
			t.Errorf("%s: got %v", bad, err)
		}
	}
}
