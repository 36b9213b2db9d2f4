package shard_test

import (
	"log/slog"
	"strings"
	"testing"

	"moongate/host/hosttest"
	"moongate/host/internal/load/config"
	"moongate/host/internal/shard"
)

func TestTLSMistakesStopTheStart(t *testing.T) {
	t.Parallel()
	certificate, key := hosttest.SelfSigned(t)
	_, otherKey := hosttest.SelfSigned(t)
	dir := t.TempDir()
	for name, text := range map[string]string{"cert.pem": certificate, "key.pem": key, "other.pem": otherKey} {
		hosttest.WriteFile(t, dir, name, text)
	}
	for _, c := range []struct{ certificate, key, says string }{
		{"cert.pem", "", "network.tls_key is not set"},
		{"", "key.pem", "network.tls_certificate is not set"},
		{"cert.pem", "gone.pem", "network.tls_key: open"},
		{"key.pem", "cert.pem", "switched"},
		{"cert.pem", "other.pem", "does not match"},
	} {
		hosttest.WriteFile(t, dir, "moongate.toml", "[network]\nuo = '0'\nsync = '0'\nhttp = '0'\ntls_certificate = '"+c.certificate+"'\ntls_key = '"+c.key+"'\n")
		settings, err := config.Load(dir, nil)
		if err != nil {
			t.Fatal(err)
		}
		opts := shard.Options{Dir: dir, Config: settings, Log: slog.New(slog.DiscardHandler)}
		if err := shard.New(opts).Start(); err == nil || !strings.Contains(err.Error(), c.says) {
			t.Errorf("%+v: the start gives %v", c, err)
		}
		if _, problems := shard.Check(opts); !strings.Contains(problems.Error(), c.says) {
			t.Errorf("%+v: a check gives %v", c, problems)
		}
	}
}
