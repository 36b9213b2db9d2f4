package textfile

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"moongate/host/diag"
)

// ListFile is the text of a JSON list, cut up so that an element can change while all else stays as it was typed.
type ListFile struct {
	Elements   []*Element
	head, tail string // up to the [, and from the ]
	last       string // the blanks and comments before the ]
}

// Element is one value of a ListFile. Set Value to nil to remove it.
type Element struct {
	Value      *Value
	lead, text string
	comments   []string // those within text
}

// ParseList takes a blank text for an empty list.
func ParseList(text string) (*ListFile, error) {
	p := jsonParser{rest: text, line: 1}
	if !p.skipBlank() && p.err == nil {
		return ParseList(strings.TrimLeft(text+"\n", "\n") + "[\n]\n")
	}
	at := func() int { return len(text) - len(p.rest) }
	notList := diag.Problem{Line: p.line, Message: "the file is not one list", Hint: "Put its entries between one [ and one ]."}
	if !p.accept('[') {
		return nil, notList
	}
	f, end := &ListFile{head: text[:at()]}, at()
	p.sequence('[', ']', func() {
		start := at()
		p.comments = &[]string{}
		v := p.value(1)
		f.Elements = append(f.Elements, &Element{v, withoutComma(text[end:start]), text[start:at()], *p.comments})
		end, p.comments = at(), nil
	})
	if p.err != nil {
		return nil, p.err
	}
	f.last, f.tail = withoutComma(text[end:at()-1]), text[at()-1:]
	if p.skipBlank() {
		return nil, notList
	}
	return f, nil
}

func withoutComma(gap string) string {
	p := jsonParser{rest: gap}
	if p.skipBlank(); p.accept(',') {
		return gap[:len(gap)-len(p.rest)-1] + p.rest
	}
	return gap
}

// Add appends an element, which must then be Set.
func (f *ListFile) Add() *Element {
	e := &Element{lead: strings.TrimRight(f.last, " \t\n") + "\n  "}
	f.Elements, f.last = append(f.Elements, e), "\n"
	return e
}

// Set writes an object with a line for each field, and for each of a field's lists or objects, so that a diff shows just
// what changed. The keys in first lead, in that order. Comments from within the old value move above it.
func (e *Element) Set(object map[string]any, first []string) {
	for _, comment := range e.comments {
		e.lead += comment + "\n  "
	}
	rank := func(key string) uint { return uint(slices.Index(first, key)) }
	var fields []string
	for _, key := range slices.SortedFunc(maps.Keys(object), func(a, b string) int { return cmp.Or(cmp.Compare(rank(a), rank(b)), cmp.Compare(a, b)) }) {
		text := oneLine(object[key])
		if list, _ := object[key].([]any); len(list) > 0 && strings.ContainsAny(text[1:2], "[{") {
			text = "[\n      " + joinValues(list, ",\n      ") + "\n    ]"
		}
		fields = append(fields, oneLine(key)+": "+text)
	}
	e.Value, e.comments, e.text = FromPlain(object, 0), nil, "{\n    "+strings.Join(fields, ",\n    ")+"\n  }"
}

func joinValues(list []any, separator string) string {
	parts := make([]string, len(list))
	for i, v := range list {
		parts[i] = oneLine(v)
	}
	return strings.Join(parts, separator)
}

func oneLine(plain any) string {
	switch plain := plain.(type) {
	case []any:
		return "[" + joinValues(plain, ", ") + "]"
	case map[string]any:
		var fields []string
		for _, key := range slices.Sorted(maps.Keys(plain)) {
			fields = append(fields, oneLine(key)+": "+oneLine(plain[key]))
		}
		return "{ " + strings.Join(fields, ", ") + " }"
	}
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(plain) // plain data cannot fail
	return strings.TrimSpace(text.String())
}

// String is the file's text.
func (f *ListFile) String() string {
	left := 0
	for _, e := range f.Elements {
		if e.Value != nil {
			left++
		}
	}
	var text strings.Builder
	text.WriteString(f.head)
	for _, e := range f.Elements {
		if e.Value == nil {
			text.WriteString(strings.TrimRight(e.lead, " \t\n"))
			if strings.TrimSpace(e.lead) != "" {
				text.WriteString("\n") // which ends a comment
			}
			continue
		}
		text.WriteString(e.lead + e.text)
		if left--; left > 0 {
			text.WriteString(",")
		}
	}
	return text.String() + f.last + f.tail
}
