// Package phrase holds every sentence that the host says to a player, so that scripts can reword them.
package phrase

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"moongate/host/diag"
)

// Phrase is something to say, not yet put into words. The zero value says nothing. As an error it reads in English.
type Phrase struct {
	ID     string
	Values [3]string // of the placeholders, in the order in which the English text has them
}

// Wording is the text of each phrase, by its id.
type Wording map[string]string

const maxLength = 400 // bytes of one text

var (
	english     = Wording{}
	placeholder = regexp.MustCompile(`\{\w+\}`)
)

func define(id, text string) Phrase {
	english[id] = text
	return Phrase{ID: id}
}

// English is the wording that a shard starts with. It must not be changed.
func English() Wording { return english }

// With gives the placeholders their values.
func (p Phrase) With(values ...any) Phrase {
	for i, value := range values {
		p.Values[i] = fmt.Sprint(value)
	}
	return p
}

func (p Phrase) Error() string { return english.Say(p) }

// Is compares phrases whatever their values.
func (p Phrase) Is(target error) bool {
	other, ok := target.(Phrase)
	return ok && other.ID == p.ID
}

// Say puts a phrase into words. Braces in its values stay as they are.
func (w Wording) Say(p Phrase) string {
	names := placeholder.FindAllString(english[p.ID], -1)
	return placeholder.ReplaceAllStringFunc(w[p.ID], func(name string) string { return p.Values[slices.Index(names, name)] })
}

// Reword returns a copy with some texts replaced.
func (w Wording) Reword(texts map[string]string) (Wording, error) {
	w = maps.Clone(w)
	for _, id := range slices.Sorted(maps.Keys(texts)) {
		if err := check(id, texts[id]); err != nil {
			return nil, err
		}
		w[id] = texts[id]
	}
	return w, nil
}

func check(id, text string) error {
	original, known := english[id]
	if !known {
		return diag.Problem{
			Message: fmt.Sprintf("there is no message %.60q", id),
			Hint:    cmp.Or(diag.DidYouMean(id, slices.Sorted(maps.Keys(english))), "docs/rules.md lists them all."),
		}
	}
	if strings.TrimSpace(text) == "" || len(text) > maxLength || strings.ContainsFunc(text, unicode.IsControl) {
		return fmt.Errorf("the message %s must be one line of 1 to %d bytes", id, maxLength)
	}
	for _, name := range placeholder.FindAllString(text, -1) {
		if !strings.Contains(original, name) {
			return diag.Problem{
				Message: fmt.Sprintf("the message %s has no placeholder %s", id, name),
				Hint:    fmt.Sprintf("Use only those of the original: %q", original),
			}
		}
	}
	return nil
}
