package pack

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

const maxTeamName = 100

// CheckTeams explains why one of the names cannot be a team's, or returns nil.
func CheckTeams(names ...string) error {
	for _, name := range names {
		if name == "" || utf8.RuneCountInString(name) > maxTeamName || !utf8.ValidString(name) || strings.ContainsFunc(name, unicode.IsControl) {
			return fmt.Errorf("a team's name must be 1 to %d printable characters, got %.120q", maxTeamName, name)
		}
	}
	return nil
}

func readTeams(e *entry, name string, to *[]string) {
	if e.texts(name, to) {
		if err := CheckTeams(*to...); err != nil {
			e.l.fail(e.placeOf(name), "", "%v", err)
		}
	}
}
