package intent

// Cost is how many requests one counts as against a client's rate.
func Cost(in Intent) int {
	switch in := in.(type) {
	case Packet: // the scripts add their own cost; this is for the memory while it waits
		return 1 + len(in.Frame)/256
	case PanelAction:
		return 1 + len(in.Args)/256
	case Say: // everyone near pays for it
		return 50
	case CreateCharacter, DeleteCharacter, Login: // these reach the disk or cost a hash
		return 250
	}
	return 1
}
