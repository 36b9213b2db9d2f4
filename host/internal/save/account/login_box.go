package account

import (
	"errors"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// loginBox is how many characters ClassicUO lets a player type as a name or a password.
const loginBox = 16

// FitsLoginBox reports whether ClassicUO can send a name or a password. It cuts and garbles others without a word.
func FitsLoginBox(text string) bool {
	_, err := charmap.Windows1252.NewEncoder().String(text)
	return err == nil && utf8.RuneCountInString(text) <= loginBox
}

// checkNew refuses credentials that would work in the browser and then fail in ClassicUO.
// A name that is stored already stays, since characters belong to it.
func (b *Book) checkNew(name, password string) error {
	if !FitsLoginBox(strings.TrimSpace(name)) {
		if _, err := b.Get(name); errors.Is(err, ErrUnknown) {
			return ErrBadName
		}
	}
	if !FitsLoginBox(password) {
		return ErrBadPassword
	}
	return nil
}
