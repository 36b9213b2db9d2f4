package upgrade

import (
	"bytes"
	"cmp"
	"slices"
	"strings"

	"github.com/aymanbagabas/go-udiff/lcs"

	"moongate/host/internal/load/textfile"
)

// Side says whose lines settle a conflict.
type Side string

// The sides. With Neither, a conflict stays open.
const (
	Neither Side = ""
	Mine    Side = "mine"
	New     Side = "new"
)

// The lines that fence a conflict, as git writes them, so that editors offer their tools.
const (
	markMine = "<<<<<<< yours\n"
	markBase = "||||||| before\n"
	markNew  = "=======\n"
	markEnd  = ">>>>>>> new\n"
)

// Conflict is a place that the owner and the release have both changed, differently.
type Conflict struct {
	Line int    // in the owner's file
	Text string // both sides, and what was there before, between marks
}

// lines reads a file as a shard does, so that a BOM or another line ending is no edit. It fails for what is not text.
func lines(data []byte) ([]string, bool) {
	text, err := textfile.Decode(data)
	if err != nil {
		return nil, false
	}
	if text != "" && !strings.HasSuffix(text, "\n") {
		text += "\n"
	}
	return slices.Collect(strings.Lines(text)), true
}

// same compares two files, of which nil is one that does not exist.
func same(a, b []byte) bool {
	if a == nil || b == nil || bytes.Equal(a, b) {
		return (a == nil) == (b == nil)
	}
	first, ok := lines(a)
	second, alsoOK := lines(b)
	return ok && alsoOK && slices.Equal(first, second)
}

// edit replaces the base's lines from start up to end.
type edit struct {
	start, end int
	lines      []string
	side       Side
}

// edits lists one side's changes. offset is where base begins in the whole file.
func edits(base, changed []string, offset int, side Side) (found []edit) {
	for _, d := range lcs.DiffLines(base, changed) {
		from, to := base[d.Start:d.End], changed[d.ReplStart:d.ReplEnd]
		// The library stops searching after 100 differences and calls the rest one, which would conflict with any edit in it.
		if len(from) > 0 && len(to) > 0 && len(from)+len(to) < len(base)+len(changed) {
			found = append(found, edits(from, to, offset+d.Start, side)...)
		} else {
			found = append(found, edit{offset + d.Start, offset + d.End, to, side})
		}
	}
	return found
}

// overlapping counts the edits at the head of a sorted list that must be settled together, and returns where they end.
// Changes to neighbouring lines are apart. Two insertions at one place are not, since their order is unknown.
func overlapping(all []edit) (count, end int) {
	end = all[0].end
	for count = 1; count < len(all) && (all[count].start < end || all[count].end == all[0].start); count++ {
		end = max(end, all[count].end)
	}
	return count, end
}

// sideOf is the base from start to end, with those of the edits that are one side's.
func sideOf(side Side, base []string, start, end int, group []edit) (result []string) {
	for _, e := range group {
		if e.side == side {
			result, start = append(append(result, base[start:e.start]...), e.lines...), e.end
		}
	}
	return append(result, base[start:end]...)
}

// merge puts both sides' changes into one text, in which any open conflicts are marked.
func merge(base, mine, next []string, prefer Side) (merged string, conflicts []Conflict) {
	all := slices.Concat(edits(base, mine, 0, Mine), edits(base, next, 0, New))
	slices.SortStableFunc(all, func(a, b edit) int { return cmp.Or(a.start-b.start, a.end-b.end) })
	var out []string
	done, shift := 0, 0 // how much of the base is dealt with, and how many lines the owner has added to that
	for len(all) > 0 {
		count, end := overlapping(all)
		start, group := all[0].start, all[:count]
		before, ours, theirs := base[start:end], sideOf(Mine, base, start, end, group), sideOf(New, base, start, end, group)
		out = append(out, base[done:start]...)
		switch {
		case slices.Equal(ours, before):
			out = append(out, theirs...)
		case slices.Equal(theirs, before), slices.Equal(ours, theirs), prefer == Mine:
			out = append(out, ours...)
		case prefer == New:
			out = append(out, theirs...)
		default:
			text := markMine + strings.Join(ours, "") + markBase + strings.Join(before, "") + markNew + strings.Join(theirs, "") + markEnd
			out, conflicts = append(out, text), append(conflicts, Conflict{start + shift + 1, text})
		}
		all, done, shift = all[count:], end, shift+len(ours)-len(before)
	}
	return strings.Join(append(out, base[done:]...), ""), conflicts
}

// hasMarks reports whether a conflict in a file has not been settled yet.
func hasMarks(data []byte) bool {
	text, _ := lines(data)
	return slices.ContainsFunc(text, func(line string) bool { return line == markMine || line == markBase || line == markEnd })
}

// withEndingsOf keeps the line endings that the owner's editor chose.
func withEndingsOf(mine []byte, text string) []byte {
	if bytes.Contains(mine, []byte("\r\n")) {
		text = strings.ReplaceAll(text, "\n", "\r\n")
	}
	return []byte(text)
}
