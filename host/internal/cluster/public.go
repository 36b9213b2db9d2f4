package cluster

import (
	"moongate/host/internal/load/config"
	"moongate/host/world"
)

// CheatRefusal says why a session may not cheat, or returns "". session may be nil.
func (n *Node) CheatRefusal(session *world.Session) string {
	network := n.Config.Network
	if !network.AllowDebugCommands {
		return "Cheats are disabled on this shard: network.allow_debug_commands is off in moongate.toml."
	} else if network.PublicCheats {
		return ""
	} else if why := n.WhyPublic(session); why != "" {
		return "Cheats are disabled, since " + why + ". To allow them all the same, set network.public_cheats in moongate.toml."
	}
	return ""
}

// WhyPublic is "" for a shard that only this computer can reach. Other worlds count, since characters carry things there.
func (n *Node) WhyPublic(session *world.Session) string {
	if key := n.Config.PublicKey(); key != "" {
		return key + " opens this shard to other computers"
	}
	if n.Link != nil {
		for _, w := range n.Link.Worlds() {
			for _, address := range []string{w.UO, w.Sync, w.HTTP} {
				if address != "" && !config.IsLoopback(address) {
					return "the world " + w.ID + " is open to other computers"
				}
			}
		}
	}
	if session != nil && session.Remote { // no setting tells of a proxy on this computer
		return "you are connected through a proxy"
	}
	return ""
}
