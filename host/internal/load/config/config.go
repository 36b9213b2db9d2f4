// Package config reads moongate.toml and the --set flags that override it.
//
// A new key is one field below, with a default in Default if zero is not it. Its tags are `key`, its
// name; `doc`, shown when a value is refused; and optionally `check`, one of the rules in checks.go,
// or `min` and `max` for a number.
package config

import (
	"log/slog"
	"runtime"

	"moongate/host/pack"
)

// FileName is the name of the settings file in a shard's folder.
const FileName = "moongate.toml"

// Config is a shard's settings, one field per section.
type Config struct {
	Shard    Shard    `key:"shard"`
	Network  Network  `key:"network"`
	Accounts Accounts `key:"accounts"`
	Limits   Limits   `key:"limits"`
	UO       UO       `key:"uo"`
	World    World    `key:"world"`
	Save     Save     `key:"save"`
	HTTP     HTTP     `key:"http"`
	Cluster  Cluster  `key:"cluster"`
	Log      Log      `key:"log"`
	// Packs are the values for the game's settings and the packs': those of moongate.toml, of settings.toml, and then of the flags.
	Packs []pack.Override

	from *source // nil unless it was loaded
}

// Shard is how the shard presents itself.
type Shard struct {
	Name     string `key:"name" check:"shard_name" doc:"It is the name that players see in the server list."`
	TimeZone Zone   `key:"time_zone" doc:"It is the zone of schedules and of os.date."`
}

// Network is where the shard listens, and what it lets clients do.
type Network struct {
	UO                 string   `key:"uo" check:"listen" doc:"It is where Ultima Online clients connect."`
	Sync               string   `key:"sync" check:"listen" doc:"It is where syncnet clients connect over TCP."`
	HTTP               string   `key:"http" check:"listen" doc:"It is where browsers connect."`
	TLSCertificate     string   `key:"tls_certificate" check:"path" doc:"It is a PEM file with the certificate for network.http."`
	TLSKey             string   `key:"tls_key" check:"path" doc:"It is a PEM file with the private key of that certificate."`
	PublicAddress      string   `key:"public_address" check:"public" doc:"It is where Ultima Online clients are sent after the server list."`
	SendWorkers        int      `key:"send_workers" min:"0" max:"1024" doc:"It is the most threads that help the tick to send updates."`
	AllowDebugCommands bool     `key:"allow_debug_commands" doc:"It lets staff use cheats."`
	PublicCheats       bool     `key:"public_cheats" doc:"It keeps cheats on although other computers can reach the shard."`
	PlainStaffLogins   bool     `key:"plain_staff_logins" doc:"It takes staff passwords over plain HTTP from other computers."`
	TrustedProxies     Networks `key:"trusted_proxies" doc:"They are the reverse proxies, besides those on this computer, whose X-Forwarded headers are believed."`
}

// Accounts is who may log in.
type Accounts struct {
	AutoCreate   bool `key:"auto_create" doc:"It lets a login with a new name make an account."`
	TokenMinutes int  `key:"token_minutes" min:"1" max:"525600" doc:"It is how long a token of the HTTP API lasts."`
}

// Limits is what one client, or one address, may cost.
type Limits struct {
	ConnectionsPerAddress int  `key:"connections_per_address" min:"2" max:"1000000" doc:"It is how many connections one address may have open."`
	FailedLogins          int  `key:"failed_logins" min:"1" max:"1000000" doc:"It is how many logins from one address may fail in ten minutes."`
	Registrations         int  `key:"registrations" min:"1" max:"1000000" doc:"It is how many accounts and new passwords one address may ask for in ten minutes."`
	ExemptLoopback        bool `key:"exempt_loopback" doc:"It frees this computer from the limits on an address."`
	RequestsPerSecond     int  `key:"requests_per_second" min:"50" max:"100000000" doc:"It is how fast one connection's requests are taken."`
	BytesPerSecond        int  `key:"bytes_per_second" min:"1024" max:"100000000" doc:"It is how fast one connection is read."`
	LoginSeconds          int  `key:"login_seconds" min:"1" max:"86400" doc:"It is how long a connection has to give a password or a key."`
	IdleSeconds           int  `key:"idle_seconds" min:"1" max:"86400" doc:"It is how long a connection may send nothing."`
	ReconnectSeconds      int  `key:"reconnect_seconds" min:"0" max:"3600" doc:"It is how long a dropped player's character waits in the world."`
}

// UO is the owner's Ultima Online installation.
type UO struct {
	// Directory is absolute, or "" for the built-in map.
	Directory string `key:"directory" check:"path" doc:"It is the folder with your Ultima Online client's files."`
}

// World is the simulation.
type World struct {
	Seed int64 `key:"seed" doc:"It seeds the dice; 0 picks a new seed at each start."`
}

// Save is how much of the past is kept under save/.
type Save struct {
	SnapshotMinutes int `key:"snapshot_minutes" min:"0" max:"525600" doc:"It is the time between automatic snapshots; 0 turns them off."`
	SnapshotsKept   int `key:"snapshots_kept" min:"1" max:"10000" doc:"It is how many automatic snapshots are kept."`
	LedgerDays      int `key:"ledger_days" min:"1" max:"36500" doc:"It is how long the item ledger remembers."`
	LedgerRows      int `key:"ledger_rows" min:"1" max:"2000000000" doc:"It is the most entries that the item ledger holds."`
	AuditMonths     int `key:"audit_months" min:"0" max:"1200" doc:"It is how many past months of the audit log are kept; 0 keeps them all."`
}

// HTTP is what scripts may call.
type HTTP struct {
	AllowedHosts Hosts `key:"allowed_hosts" doc:"They are the hosts that scripts may send requests to."`
}

// Log is what goes to standard error.
type Log struct {
	Level slog.Level `key:"level" check:"log_level" doc:"It is the least serious kind of message that is logged."`
}

// Default returns the settings of a shard with no moongate.toml.
func Default() Config {
	return Config{
		Shard: Shard{Name: "Moongate"},
		Network: Network{
			UO:          "127.0.0.1:2593",
			Sync:        "127.0.0.1:2594",
			HTTP:        "127.0.0.1:8088",
			SendWorkers: runtime.GOMAXPROCS(0) - 1,
		},
		Accounts: Accounts{AutoCreate: true, TokenMinutes: 720},
		Limits: Limits{
			ConnectionsPerAddress: 64, FailedLogins: 20, Registrations: 5, ExemptLoopback: true, RequestsPerSecond: 500, BytesPerSecond: 64 << 10,
			LoginSeconds: 120, IdleSeconds: 900, ReconnectSeconds: 60,
		},
		Save:    Save{SnapshotMinutes: 60, SnapshotsKept: 24, LedgerDays: 90, LedgerRows: 2_000_000},
		Cluster: Cluster{Role: RoleLone, Listed: true, Listen: "127.0.0.1:4222"},
		Log:     Log{Level: slog.LevelInfo},
	}
}
