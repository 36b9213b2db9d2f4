package account

import (
	"fmt"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// loginBox is how many characters ClassicUO lets a player type as a name or a password.
const loginBox = 16

// LoginBoxNote is for whoever sets a name or password that ClassicUO would cut short or garble. It is "" if all fit.
func LoginBoxNote(credentials ...string) string {
	const works = "This login works in the browser but not in ClassicUO, "
	for _, text := range credentials {
		if utf8.RuneCountInString(text) > loginBox {
			return fmt.Sprintf(works+"whose boxes take only %d characters.", loginBox)
		} else if _, err := charmap.Windows1252.NewEncoder().String(text); err != nil {
			return works + "which can send only Western European letters."
		}
	}
	return ""
}
