package world

import (
	"fmt"
	"slices"
	"strings"
)

func speechKindNames() []string { return []string{"say", "emote", "whisper", "yell", "label"} }

// MarshalText gives the name that scripts know the kind by.
func (k SpeechKind) MarshalText() ([]byte, error) { return []byte(speechKindNames()[k]), nil }

// UnmarshalText is the inverse of MarshalText.
func (k *SpeechKind) UnmarshalText(text []byte) error {
	i := slices.Index(speechKindNames(), string(text))
	if i < 0 {
		return fmt.Errorf("%q is not one of: %s", text, strings.Join(speechKindNames(), ", "))
	}
	*k = SpeechKind(i)
	return nil
}
