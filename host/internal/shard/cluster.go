package shard

import (
	"cmp"
	"fmt"
	"math"
	"net"

	"moongate/host/internal/cluster/link"
	"moongate/host/internal/load/config"
	"moongate/host/internal/net/listen"
	"moongate/host/world"
)

// newLink returns nil for a lone shard.
func (s *Shard) newLink() *link.Link {
	c := s.opts.Config
	if !c.Cluster.Clustered() {
		return nil
	}
	return link.New(link.Options{World: c.WorldID(), Login: c.Cluster.Role != config.RoleWorld, Log: s.log, Describe: s.describe})
}

// openLink starts the hub, if this node has it, and dials it. The others hear of this world only at startLink.
func (s *Shard) openLink() (err error) {
	if s.link == nil {
		return nil
	}
	s.public = s.publicAddresses()
	if s.route, err = s.findRoute(); err != nil {
		return err
	}
	if err = s.link.Open(s.route); err != nil {
		s.closeLink()
	}
	return err
}

func (s *Shard) findRoute() (route link.Route, err error) {
	if first := s.opts.beside; first != nil {
		return first.route, nil
	}
	c := s.opts.Config.Cluster
	if err := c.Missing().Err(); err != nil {
		return route, err
	}
	if c.Role != config.RoleLone && c.URL != "" {
		route = link.Route{URL: c.URL, Token: c.Token}
		route.TLS, err = listen.Trusting(c.TLSCA)
		return route, err
	}
	hub := link.HubOptions{Log: s.log}
	if c.Role == config.RoleLogin {
		hub.Listen, hub.Token = c.Listen, c.Token
		if hub.TLS, err = listen.LoadPair("cluster", c.TLSCertificate, c.TLSKey, s.now(), s.log); err != nil {
			return route, err
		}
	}
	if s.hub, err = link.StartHub(hub); err != nil {
		return route, listen.Explain("cluster.listen", c.Listen, err)
	}
	s.greeting.Hub = s.hub.Address()
	return link.Route{Hub: s.hub, Token: hub.Token}, nil
}

func (s *Shard) startLink() {
	if s.link != nil {
		s.link.Start()
	}
}

func (s *Shard) leaveCluster() {
	if s.link != nil {
		s.link.Close()
	}
}

func (s *Shard) closeLink() {
	if s.leaveCluster(); s.hub != nil {
		s.hub.Stop()
	}
}

// describe is this world's announcement. Any goroutine may call it once the save has loaded.
func (s *Shard) describe() link.World {
	w, p := s.public, s.meter.Figures()
	w.Name, w.Unlisted = s.opts.Config.Shard.Name, !s.opts.Config.Cluster.Listed
	w.Players, w.Save = p.Players, s.saveHealth().Status
	w.Load = math.Round(1000*float64(p.Recent.Tick.Mean+p.Recent.Between.Mean)/float64(world.TickLength)) / 1000
	if names := s.packNames.Load(); names != nil {
		w.Packs = *names
	}
	return w
}

// notePacks follows a load, on the world's goroutine.
func (s *Shard) notePacks() {
	var names []string
	for _, p := range s.world.Content().Packs {
		names = append(names, p.Name)
	}
	s.packNames.Store(&names)
}

// publicAddresses are where the other nodes send players.
func (s *Shard) publicAddresses() link.World {
	c, g := s.opts.Config, s.greeting
	publicHost, _ := splitAddress(c.Network.PublicAddress)
	var guess string
	reach := func(given, bound string) string {
		host, port := splitAddress(given)
		boundHost, boundPort := splitAddress(bound)
		if host = cmp.Or(host, publicHost, boundHost); net.ParseIP(host).IsUnspecified() {
			guess = cmp.Or(guess, ownAddress())
			host = guess
		}
		return net.JoinHostPort(host, cmp.Or(port, boundPort))
	}
	w := link.World{UO: reach(c.Network.PublicAddress, g.UO), Sync: reach(c.Cluster.PublicSync, g.Sync), HTTP: c.Cluster.PublicHTTP}
	if w.HTTP == "" && g.TLS {
		w.HTTP = "https://" + reach("", g.HTTP)
	} else if w.HTTP == "" {
		w.HTTP = "http://" + reach("", g.HTTP)
	}
	if guess != "" {
		s.log.Warn(fmt.Sprintf("Other worlds will send players to %s. If they cannot reach that address, set network.public_address.", guess))
	}
	return w
}

// splitAddress takes a host with or without a port.
func splitAddress(address string) (host, port string) {
	host, port, err := net.SplitHostPort(address)
	if err != nil {
		return address, ""
	}
	return host, port
}

// ownAddress is this computer's first IPv4 address that another might reach.
func ownAddress() string {
	addresses, _ := net.InterfaceAddrs()
	for _, address := range addresses {
		if a, ok := address.(*net.IPNet); ok && a.IP.To4() != nil && a.IP.IsGlobalUnicast() {
			return a.IP.String()
		}
	}
	return "127.0.0.1"
}
