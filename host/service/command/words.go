package command

import "strings"

// NextWord cuts off one word, or all that is between double quotes.
func NextWord(line string) (word, rest string) {
	line = strings.TrimSpace(line)
	if inside, quoted := strings.CutPrefix(line, `"`); quoted {
		if word, rest, closed := strings.Cut(inside, `"`); closed {
			return word, strings.TrimSpace(rest)
		}
	}
	word, rest, _ = strings.Cut(line, " ")
	return word, strings.TrimSpace(rest)
}

// Words cuts a whole line as NextWord does.
func Words(line string) (words []string) {
	for rest := strings.TrimSpace(line); rest != ""; {
		var word string
		word, rest = NextWord(rest)
		words = append(words, word)
	}
	return words
}
