package bindings

import (
	"moongate/host/script"
	"moongate/host/service/names"
)

// spellingModule compares what players type, in every alphabet, as the host does. string.lower knows only A to Z.
//
//moongate:module spelling
type spellingModule struct{}

// fold gives one spelling for all the ways to write a name: in any case, with accents composed or not, or with extra spaces.
// Use it for the keys of a table, and on both sides of a search.
//
//moongate:func fold
func (*spellingModule) fold(c *script.Call, name string) string {
	c.Charge(len(name))
	return names.Fold(name)
}

// same returns whether two names fold to one.
//
//moongate:func same
func (*spellingModule) same(c *script.Call, a, b string) bool {
	c.Charge(len(a) + len(b))
	return names.Same(a, b)
}

// words is fold without punctuation: it leaves the words, with one space between each two.
//
//moongate:func words
func (*spellingModule) words(c *script.Call, text string) string {
	c.Charge(len(text))
	return names.Words(text)
}
