package cluster

import (
	"cmp"
	"fmt"
	"math"
	"net"

	"moongate/host/internal/cluster/link"
	"moongate/host/internal/load/config"
	"moongate/host/internal/net/listen"
)

// Bound is where a world listens.
type Bound struct {
	UO, Sync, HTTP string
	TLS            bool // HTTP is served as HTTPS
}

// Open starts the hub, if this node has it, and dials it. It returns where that hub listens, or "".
// The others hear of this world only at Join.
func (n *Node) Open(bound Bound) (hubAddress string, err error) {
	if n.Link == nil {
		return "", nil
	}
	n.public = n.publicAddresses(bound)
	if n.route, err = n.findRoute(); err != nil {
		return "", err
	}
	if err = n.Link.Open(n.route); err != nil {
		n.Close()
	} else if n.hub != nil {
		hubAddress = n.hub.Address()
	}
	return hubAddress, err
}

func (n *Node) findRoute() (route link.Route, err error) {
	if first := n.Beside; first != nil {
		return first.route, nil
	}
	c := n.Config.Cluster
	if err := c.Missing().Err(); err != nil {
		return route, err
	}
	if c.Role != config.RoleLone && c.URL != "" {
		route = link.Route{URL: c.URL, Token: c.Token}
		route.TLS, err = listen.Trusting(c.TLSCA)
		return route, err
	}
	hub := link.HubOptions{Log: n.Log}
	if c.Role == config.RoleLogin {
		hub.Listen, hub.Token = c.Listen, c.Token
		if hub.TLS, err = listen.LoadPair("cluster", c.TLSCertificate, c.TLSKey, n.Now(), n.Log); err != nil {
			return route, err
		}
	}
	if n.hub, err = link.StartHub(hub); err != nil {
		return route, listen.Explain("cluster.listen", c.Listen, err)
	}
	return link.Route{Hub: n.hub, Token: hub.Token}, nil
}

// Close undoes Open.
func (n *Node) Close() {
	if n.Link != nil {
		n.Link.Close()
	}
	if n.hub != nil {
		n.hub.Stop()
	}
}

// Describe is this world's announcement. Any goroutine may call it once the save has loaded.
func (n *Node) Describe() link.World {
	w := n.public
	w.Name, w.Unlisted = n.Config.Shard.Name, !n.Config.Cluster.Listed
	w.Players, w.Load, w.Save = n.Status()
	w.Load = math.Round(1000*w.Load) / 1000
	if names := n.packNames.Load(); names != nil {
		w.Packs = *names
	}
	return w
}

// NotePacks follows a load, on the world's goroutine.
func (n *Node) NotePacks() {
	var names []string
	for _, p := range n.World().Content().Packs {
		names = append(names, p.Name)
	}
	n.packNames.Store(&names)
}

// publicAddresses are where the other nodes send players.
func (n *Node) publicAddresses(g Bound) link.World {
	c := n.Config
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
		n.Log.Warn(fmt.Sprintf("Other worlds will send players to %s. If they cannot reach that address, set network.public_address.", guess))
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
