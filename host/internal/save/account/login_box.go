package account

import (
	"fmt"
	"unicode/utf8"
)

// loginBox is how many characters ClassicUO lets a player type as a name or a password.
const loginBox = 16

// LoginBoxNote is for whoever sets a name or password that ClassicUO would cut short. It is "" if all fit.
func LoginBoxNote(credentials ...string) string {
	for _, text := range credentials {
		if utf8.RuneCountInString(text) > loginBox {
			return fmt.Sprintf("This login works in the browser but not in ClassicUO, whose boxes take only %d characters.", loginBox)
		}
	}
	return ""
}
