package intent

// Cost is how many requests one counts as against a client's rate.
func Cost(in Intent) int {
	switch in.(type) {
	case Say: // everyone near pays for it
		return 50
	case CreateCharacter, DeleteCharacter, Login: // these reach the disk or cost a hash
		return 250
	}
	return 1
}
