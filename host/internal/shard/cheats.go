package shard

import (
	"moongate/host/internal/load/config"
	"moongate/host/world"
)

func (c control) CheatsAllowed() bool { return c.CheatRefusal(nil) == "" }

func (c control) CheatRefusal(session *world.Session) string {
	network := c.shard.opts.Config.Network
	if !network.AllowDebugCommands {
		return "Cheats are disabled on this shard: network.allow_debug_commands is off in moongate.toml."
	} else if network.PublicCheats {
		return ""
	} else if why := c.shard.whyPublic(session); why != "" {
		return "Cheats are disabled, since " + why + ". To allow them all the same, set network.public_cheats in moongate.toml."
	}
	return ""
}

// whyPublic is "" for a shard that only this computer can reach. Other worlds count, since characters carry things there.
func (s *Shard) whyPublic(session *world.Session) string {
	if key := s.opts.Config.PublicKey(); key != "" {
		return key + " opens this shard to other computers"
	}
	if s.link != nil {
		for _, w := range s.link.Worlds() {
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

// WhyPublic says how other computers can reach any of the worlds, or returns "".
func (g Group) WhyPublic() string {
	for _, s := range g {
		if why := s.whyPublic(nil); why != "" {
			return why
		}
	}
	return ""
}

func (s *Shard) warnOfCheats() {
	if refusal := (control{s}).CheatRefusal(nil); refusal != "" && s.opts.Config.Network.AllowDebugCommands {
		s.log.Warn(refusal)
	}
}
