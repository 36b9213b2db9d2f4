package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/BurntSushi/toml"

	"moongate/host/diag"
	"moongate/host/internal/load/config"
	"moongate/host/internal/load/textfile"
	"moongate/host/internal/load/upgrade"
	"moongate/host/pack"
)

// worldSettings is the moongate.toml of a further world, by section and key.
type worldSettings map[string]map[string]any

func (s worldSettings) set(section, key string, value any) {
	if s[section] == nil {
		s[section] = map[string]any{}
	}
	if s[section][key] = value; value == "" {
		delete(s[section], key)
	}
}

// initWorld writes a folder with the game of the shard in firstDir, and the settings to join it.
func (p *program) initWorld(dir, firstDir string) error {
	if _, found := textfile.Find(os.DirFS(firstDir), config.FileName); !found {
		return diag.Problem{File: firstDir, Message: "has no " + config.FileName, Hint: "Give --join the folder of the shard that the new world joins."}
	}
	first, err := config.Load(firstDir, nil)
	if err != nil {
		return err
	}
	if dir, err = filepath.Abs(dir); err != nil {
		return err
	}
	settings, err := joining(dir, first)
	if err != nil {
		return err
	}
	var text strings.Builder
	encoder := toml.NewEncoder(&text)
	encoder.Indent = ""
	if err := encoder.Encode(settings); err != nil {
		return err
	}
	game := p.Options
	game.Config = "# One world of a cluster. Never change cluster.world; shard.name is free.\n\n" + text.String()
	for folder, files := range map[string]*fs.FS{"lua": &game.Lua, "content": &game.Content} {
		if _, err := os.Stat(filepath.Join(firstDir, folder)); err == nil {
			*files = os.DirFS(filepath.Join(firstDir, folder))
		}
	}
	base, err := releaseOf(p.Options)
	if err == nil {
		base, err = upgrade.BaseOfCopy(firstDir, base)
	}
	if err == nil {
		err = p.writeShard(dir, game, base)
	}
	if err != nil {
		return err
	}
	if settings["cluster"]["token"] != nil || first.Files()[1].Text != "" { // either may be a secret
		if err := os.Chmod(filepath.Join(dir, config.FileName), 0o600); err != nil {
			return err
		}
	}
	fmt.Fprintf(p.stdout, "Wrote the world %q to %s. To run it with the first, put this under [cluster] in %s:\n  also = [%q]\n",
		settings["cluster"]["world"], dir, filepath.Join(firstDir, config.FileName), dir)
	if first.Cluster.Role != config.RoleLone {
		fmt.Fprintf(p.stdout, "Or run it by itself:\n  %s\n", commandIn(dir))
	}
	if first.Cluster.PublicHTTP != "" {
		fmt.Fprintln(p.stdout, "The first world sets cluster.public_http. Give the new one an address of its own there.")
	}
	if first.Network.PublicCheats || first.Network.PlainStaffLogins {
		fmt.Fprintln(p.stdout, "network.public_cheats and network.plain_staff_logins are never copied. Set them in the new world if it needs them.")
	}
	return nil
}

// joining starts from every setting of the first shard, so that a new key is never dropped, and replaces what is one world's own.
func joining(dir string, first config.Config) (worldSettings, error) {
	folder := []rune(filepath.Base(dir))
	name := strings.ToUpper(string(folder[:1])) + string(folder[1:min(len(folder), 32)])
	id := config.Config{Shard: config.Shard{Name: name}}.WorldID()
	if id == first.WorldID() {
		return nil, diag.Problem{File: dir, Message: fmt.Sprintf("the first world already has the id %q", id), Hint: "A new world is named after its folder, so choose another."}
	}
	addresses, err := freeAddresses(listenAddresses(first), takenPorts(dir, first))
	if err != nil {
		return nil, err
	}
	s := worldSettings(first.Changed())
	s.set("shard", "name", name)
	s["cluster"] = map[string]any{"role": config.RoleWorld, "world": id}
	if c := first.Cluster; c.Role != config.RoleLone {
		s.set("cluster", "url", cmp.Or(c.URL, "nats://"+dialable(c.Listen)))
		s.set("cluster", "tls_ca", cmp.Or(c.TLSCA, c.TLSCertificate))
		if c.Token != strings.TrimSpace(os.Getenv(config.TokenVariable)) { // a secret kept out of one file stays out of the next
			s.set("cluster", "token", c.Token)
		}
	}
	for i, key := range []string{"uo", "sync", "http"} {
		s.set("network", key, addresses[i])
	}
	publicHost, _, _ := strings.Cut(first.Network.PublicAddress, ":")
	s.set("network", "public_address", publicHost)
	delete(s["network"], "public_cheats")
	delete(s["network"], "plain_staff_logins")
	s.copySettings(first.Packs)
	return s, nil
}

// copySettings gives the new world the same packs and settings, or it would refuse travellers who carry their items.
func (s worldSettings) copySettings(overrides []pack.Override) {
	last := map[string]pack.Override{}
	for _, o := range overrides {
		last[textfile.Fold(o.Name())] = o
	}
	for _, o := range last {
		section, name, key := "packs", o.Pack, o.Key
		if o.Pack == "" {
			section = "settings"
			name, key, _ = strings.Cut(o.Key, ".")
		}
		table, _ := s[section][name].(map[string]any)
		if table == nil {
			table = map[string]any{}
			s.set(section, name, table)
		}
		table[key] = config.Unquoted(o.Value)
	}
}

func listenAddresses(c config.Config) []string {
	return []string{c.Network.UO, c.Network.Sync, c.Network.HTTP}
}

// takenPorts are those of the first shard, its other worlds and the folders beside dir, any of which may be stopped now.
func takenPorts(dir string, first config.Config) map[string]bool {
	addresses, folders := append(listenAddresses(first), first.Cluster.Listen), slices.Clone(first.Cluster.Also)
	beside, _ := os.ReadDir(filepath.Dir(dir))
	for _, entry := range beside {
		folders = append(folders, filepath.Join(filepath.Dir(dir), entry.Name()))
	}
	for _, folder := range folders {
		c, _ := config.Load(folder, nil) // what cannot be read gives the defaults
		addresses = append(addresses, listenAddresses(c)...)
	}
	taken := map[string]bool{}
	for _, address := range addresses {
		_, port, _ := net.SplitHostPort(address)
		taken[port] = true
	}
	return taken
}

// freeAddresses moves each address up in tens until its port is free. Port 0 stays.
func freeAddresses(addresses []string, taken map[string]bool) ([]string, error) {
	for i, address := range addresses {
		host, port, _ := net.SplitHostPort(address)
		for n, _ := strconv.Atoi(port); n != 0 && (taken[port] || !canListen(port)); port = strconv.Itoa(n) {
			if n += 10; n > 65535 {
				return nil, errors.New("no port above " + address + " is free")
			}
		}
		addresses[i], taken[port] = net.JoinHostPort(host, port), true
	}
	return addresses, nil
}

func canListen(port string) bool {
	l, err := net.Listen("tcp", "127.0.0.1:"+port)
	return err == nil && l.Close() == nil
}
