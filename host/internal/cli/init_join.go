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

// worldSettings is the moongate.toml of a further world.
type worldSettings struct {
	Shard struct {
		Name string `toml:"name"`
	} `toml:"shard"`
	Cluster struct {
		Role  string `toml:"role"`
		World string `toml:"world"`
		URL   string `toml:"url,omitempty"`
		Token string `toml:"token,omitempty"`
		TLSCA string `toml:"tls_ca,omitempty"`
	} `toml:"cluster"`
	Network struct {
		UO     string `toml:"uo"`
		Sync   string `toml:"sync"`
		HTTP   string `toml:"http"`
		Public string `toml:"public_address,omitempty"`
		Cheats bool   `toml:"allow_debug_commands"`
	} `toml:"network"`
	UO struct {
		Directory string `toml:"directory,omitempty"`
	} `toml:"uo,omitempty"`
	HTTP struct {
		AllowedHosts []string `toml:"allowed_hosts,omitempty"`
	} `toml:"http,omitempty"`
	Packs map[string]map[string]any `toml:"packs,omitempty"`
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
		err = writeShard(dir, game, base)
	}
	if err != nil {
		return err
	}
	if settings.Cluster.Token != "" {
		if err := os.Chmod(filepath.Join(dir, config.FileName), 0o600); err != nil {
			return err
		}
	}
	fmt.Fprintf(p.stdout, "Wrote the world %q to %s. To run it with the first, put this under [cluster] in %s:\n  also = [%q]\n",
		settings.Cluster.World, dir, filepath.Join(firstDir, config.FileName), dir)
	if first.Cluster.Role != config.RoleLone {
		fmt.Fprintf(p.stdout, "Or run it by itself:\n  %s\n", commandIn(dir))
	}
	return nil
}

func joining(dir string, first config.Config) (s worldSettings, err error) {
	name := []rune(filepath.Base(dir))
	s.Shard.Name = strings.ToUpper(string(name[:1])) + string(name[1:min(len(name), 32)])
	s.Cluster.Role, s.Cluster.World = config.RoleWorld, config.Config{Shard: config.Shard{Name: s.Shard.Name}}.WorldID()
	if s.Cluster.World == first.WorldID() {
		return s, diag.Problem{File: dir, Message: fmt.Sprintf("the first world already has the id %q", s.Cluster.World), Hint: "A new world is named after its folder, so choose another."}
	}
	if c := first.Cluster; c.Role != config.RoleLone {
		s.Cluster.URL, s.Cluster.TLSCA = cmp.Or(c.URL, "nats://"+dialable(c.Listen)), cmp.Or(c.TLSCA, c.TLSCertificate)
		if c.Token != strings.TrimSpace(os.Getenv(config.TokenVariable)) { // a secret kept out of one file stays out of the next
			s.Cluster.Token = c.Token
		}
	}
	s.UO.Directory, s.Network.Cheats = first.UO.Directory, first.Network.AllowDebugCommands
	s.HTTP.AllowedHosts, s.Packs = first.HTTP.AllowedHosts, packTables(first.Packs)
	s.Network.Public, _, _ = strings.Cut(first.Network.PublicAddress, ":")
	addresses, err := freeAddresses(listenAddresses(first), takenPorts(dir, first))
	if err == nil {
		s.Network.UO, s.Network.Sync, s.Network.HTTP = addresses[0], addresses[1], addresses[2]
	}
	return s, err
}

// packTables gives the new world the same packs and settings, or it would refuse travellers who carry their items.
func packTables(overrides []pack.Override) map[string]map[string]any {
	tables := map[string]map[string]any{}
	for _, o := range overrides {
		if tables[o.Pack] == nil {
			tables[o.Pack] = map[string]any{}
		}
		tables[o.Pack][o.Key] = unquoted(o.Value)
	}
	return tables
}

// unquoted is for the reader's eye: a pack takes each setting as text.
func unquoted(text string) any {
	if n, err := strconv.Atoi(text); err == nil && strconv.Itoa(n) == text {
		return n
	} else if text == "true" || text == "false" {
		return text == "true"
	}
	return text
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
