package outbound

import (
	"strings"
	"unicode"
)

// runeWidth errs on the wide side, since the font is in the player's files.
func runeWidth(r rune) int {
	switch {
	case r >= 0x2E80:
		return 16
	case strings.ContainsRune("iIl.,:;!'|", r):
		return 5
	case strings.ContainsRune("mwMW@%", r):
		return 11
	case unicode.IsUpper(r) || unicode.IsDigit(r):
		return 9
	}
	return 8
}

func textWidth(text string) (width int) {
	for _, r := range text {
		width += runeWidth(r)
	}
	return width
}

// wrap breaks text into lines no wider than width, between words where it can.
func wrap(text string, width int) (lines []string) {
	for paragraph := range strings.Lines(text) {
		var line []rune
		used, space := 0, -1
		for _, r := range strings.TrimRight(paragraph, "\r\n") {
			if unicode.IsControl(r) || r == ' ' {
				r, space = ' ', len(line)
			}
			line, used = append(line, r), used+runeWidth(r)
			if used <= width || len(line) == 1 {
				continue
			}
			end, rest := len(line)-1, len(line)-1
			if space > 0 {
				end, rest = space, space+1
			}
			lines, line = append(lines, string(line[:end])), line[rest:]
			used, space = textWidth(string(line)), -1
		}
		lines = append(lines, string(line))
	}
	return lines
}
