package config

import (
	"errors"
	"net/netip"
	"net/url"
	"slices"
	"strings"

	"moongate/host/internal/load/textfile"
)

// Networks are ranges of addresses.
type Networks []netip.Prefix

// Contains takes an address with no zone, and IPv4 in its own form.
func (n Networks) Contains(address netip.Addr) bool {
	return slices.ContainsFunc(n, func(p netip.Prefix) bool { return p.Contains(address) })
}

func networksOf(v *textfile.Value) (networks Networks, _ error) {
	words, ok := wordsOf(v)
	for _, word := range words {
		network, err := netip.ParsePrefix(word)
		if one, oneErr := netip.ParseAddr(word); oneErr == nil {
			network, err = one.Unmap().Prefix(one.Unmap().BitLen())
		}
		networks, ok = append(networks, network), ok && err == nil
	}
	if !ok {
		return nil, errors.New(`a list of addresses or ranges with no port, such as ["10.0.0.5", "172.16.0.0/12"]`)
	}
	return networks, nil
}

// IsLoopback reports whether a host, with or without a scheme and a port, can only mean this computer.
func IsLoopback(address string) bool {
	if _, rest, ok := strings.Cut(address, "://"); ok {
		address = rest
	}
	host := strings.TrimSuffix(strings.ToLower((&url.URL{Host: address}).Hostname()), ".")
	ip, _ := netip.ParseAddr(host)
	return ip.IsLoopback() || host == "localhost" || strings.HasSuffix(host, ".localhost")
}

// PublicKey names a key whose address shows that other computers can reach the shard, or returns "".
func (c Config) PublicKey() string {
	addresses := [][2]string{
		{"network.uo", c.Network.UO}, {"network.sync", c.Network.Sync}, {"network.http", c.Network.HTTP},
		{"network.public_address", c.Network.PublicAddress},
		{"cluster.public_http", c.Cluster.PublicHTTP}, {"cluster.public_sync", c.Cluster.PublicSync},
	}
	if c.Cluster.Role == RoleLogin && c.Cluster.URL == "" {
		addresses = append(addresses, [2]string{"cluster.listen", c.Cluster.Listen})
	} else if c.Cluster.Role != RoleLone {
		for hub := range strings.SplitSeq(c.Cluster.URL, ",") {
			addresses = append(addresses, [2]string{"cluster.url", hub})
		}
	}
	for _, a := range addresses {
		if a[1] != "" && !IsLoopback(a[1]) {
			return a[0]
		}
	}
	return ""
}
