package store

import (
	"encoding/base64"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"moongate/host/world"
)

// varsWriter makes JSON without reflection, since one table may have a million entries and be saved every second.
type varsWriter struct {
	text    []byte
	entries []entry // of the tables that are open, innermost last
}

type entry struct{ key, value world.Value }

func (w *varsWriter) value(v world.Value) {
	switch v := v.(type) {
	case world.Serial:
		w.text = append(strconv.AppendUint(append(w.text, `{"`+handleTag+`":`...), uint64(v), 10), '}')
	case float64:
		if math.IsInf(v, 0) || math.IsNaN(v) {
			w.text = fmt.Appendf(w.text, `{"%s":"%v"}`, numberTag, v)
		} else if size := math.Abs(v); size == 0 || size >= 1e-6 && size < 1e15 {
			w.text = strconv.AppendFloat(w.text, v, 'f', -1, 64)
		} else {
			w.text = append(w.text, jsonText(v)...)
		}
	case string:
		w.string(v)
	case bool:
		w.text = strconv.AppendBool(w.text, v)
	case *world.Table:
		w.table(v)
	default:
		w.text = append(w.text, "null"...)
	}
}

func (w *varsWriter) string(s string) {
	switch {
	case !strings.ContainsFunc(s, func(r rune) bool { return r < ' ' || r == '"' || r == '\\' || r == utf8.RuneError }):
		w.text = append(append(append(w.text, '"'), s...), '"')
	case utf8.ValidString(s):
		w.text = append(w.text, jsonText(s)...)
	default:
		w.text = fmt.Appendf(w.text, `{"%s":"%s"}`, bytesTag, base64.StdEncoding.EncodeToString([]byte(s)))
	}
}

func (w *varsWriter) table(t *world.Table) {
	if t.Len() > 0 && t.Len() == t.Size() {
		w.text = append(w.text, '[')
		for i := range t.Len() {
			w.value(t.Get(float64(i + 1)))
			w.text = append(w.text, ',')
		}
		w.close("]")
		return
	}
	first, plain := len(w.entries), true
	w.entries = slices.Grow(w.entries, t.Size())
	for key, value := range t.All() {
		name, ok := key.(string)
		plain = plain && ok && utf8.ValidString(name) && !strings.HasPrefix(name, "$")
		w.entries = append(w.entries, entry{key, value})
	}
	entries := w.entries[first:]
	slices.SortFunc(entries, func(a, b entry) int { return world.CompareKeys(a.key, b.key) })
	opening, between, closing := "{", byte(':'), "}"
	if !plain {
		opening, between, closing = `{"`+pairsTag+`":[`, ',', "]}"
	}
	w.text = append(w.text, opening...)
	for _, e := range entries {
		w.value(e.key)
		w.text = append(w.text, between)
		w.value(e.value)
		w.text = append(w.text, ',')
	}
	w.close(closing)
	w.entries = w.entries[:first]
}

// close writes over the comma after the last entry.
func (w *varsWriter) close(closing string) {
	if last := len(w.text) - 1; w.text[last] == ',' {
		w.text = w.text[:last]
	}
	w.text = append(w.text, closing...)
}
