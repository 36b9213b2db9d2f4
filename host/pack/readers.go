package pack

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"moongate/host/diag"
	"moongate/host/internal/load/textfile"
	"moongate/host/service/dice"
)

// maxAmount bounds the numbers that have no tighter limit of their own.
const maxAmount = 1_000_000_000

// These are made once, since every field of every entry passes one.
var (
	textShape   = &shape{Type: []string{"string", "number", "null"}}
	listShape   = &shape{Type: []string{"array", "string", "null"}}
	flagShape   = &shape{Type: []string{"boolean", "string", "null"}}
	amountShape = &shape{Type: []string{"number", "string", "null"}}
	rollShape   = &shape{Type: []string{"integer", "string", "null"}, Examples: []string{"hue(5:55)", "dice(1d8+8)"}}
)

func (o *object) text(name string, to *string) bool {
	f := o.want(name, textShape)
	if f == nil {
		return false
	}
	text, ok := f.Value.Scalar()
	if !ok {
		return o.wrong(f, f.Value, "text in quotes", "")
	}
	*to = strings.TrimSpace(text)
	return true
}

// label reads text that clients show on one line, where a zero byte would also end it early.
func (o *object) label(name string, to *string) {
	if o.text(name, to) && strings.ContainsFunc(*to, unicode.IsControl) {
		f := o.get(name)
		o.wrong(f, f.Value, "one line of plain text", `Write a backslash as \\.`)
	}
}

// reference reads the name of something else, where "none" clears an inherited one.
func (o *object) reference(name string, to *string) {
	if o.text(name, to) && strings.EqualFold(*to, "none") {
		*to = ""
	}
}

func (o *object) texts(name string, to *[]string) bool {
	f := o.want(name, listShape)
	if f == nil {
		return false
	}
	var texts []string
	for _, v := range textfile.Elements(f.Value) {
		text, ok := v.Scalar()
		if !ok {
			return o.wrong(f, v, `a list of names such as ["a", "b"]`, "")
		}
		if text = strings.TrimSpace(text); text != "" {
			texts = append(texts, text)
		}
	}
	*to = texts
	return true
}

func (o *object) choice(name string, to *string, options ...string) {
	if f := o.want(name, &shape{Examples: options}); f != nil {
		o.chooseField(f, to, options)
	}
}

func (o *object) chooseField(f *field, to *string, options []string) {
	text := f.Value.Text
	for _, option := range options {
		if textfile.Fold(text) == textfile.Fold(option) {
			*to = option
			return
		}
	}
	o.wrong(f, f.Value, "one of "+strings.Join(options, ", "), diag.DidYouMean(text, options))
}

func (o *object) flag(name string, to *bool) bool {
	f := o.want(name, flagShape)
	if f == nil {
		return false
	}
	value, ok := f.Value.Bool()
	if !ok {
		return o.wrong(f, f.Value, "true or false", "")
	}
	*to = value
	return true
}

func (o *object) whole(name string, to *int, low, high int) bool {
	var s *shape
	if o.shapes != nil {
		s = &shape{Type: []string{"integer", "string", "null"}, Minimum: new(low), Maximum: new(high)}
	}
	f := o.want(name, s)
	return f != nil && o.wholeField(f, to, low, high)
}

func (o *object) wholeField(f *field, to *int, low, high int) bool {
	n, ok := f.Value.Int()
	if !ok || n < int64(low) || n > int64(high) {
		return o.wrong(f, f.Value, fmt.Sprintf("a whole number from %d to %d", low, high), numberHint(f.Value))
	}
	*to = int(n)
	return true
}

// graphic reads one of the client's 16-bit art numbers.
func (o *object) graphic(name string, to *uint16) bool {
	n := int(*to)
	ok := o.whole(name, &n, 0, math.MaxUint16)
	*to = uint16(n)
	return ok
}

// decimalComma matches 0,5 but not 1,500, which may be a thousand and a half.
var decimalComma = regexp.MustCompile(`^\s*(\d+,\d{1,2}|0,\d+)\s*$`)

func decimal(v *textfile.Value) (float64, bool) {
	if strings.Contains(v.Text, ",") && decimalComma.MatchString(v.Text) {
		v = &textfile.Value{Text: strings.Replace(v.Text, ",", ".", 1)}
	}
	return v.Float()
}

func (o *object) amount(name string, to *float64) {
	f := o.want(name, amountShape)
	if f == nil {
		return
	}
	if n, ok := decimal(f.Value); ok && n >= 0 && n <= maxAmount {
		*to = n
	} else {
		o.wrong(f, f.Value, fmt.Sprintf("a number from 0 to %d", maxAmount), numberHint(f.Value))
	}
}

func numberHint(v *textfile.Value) string {
	if _, ok := v.Float(); !ok && v.Text != "" {
		if _, err := strconv.ParseUint(v.Text, 16, 16); err == nil {
			return fmt.Sprintf(`If it is hexadecimal, write "0x%s".`, v.Text)
		}
	}
	if v.Kind == textfile.String && strings.ContainsAny(v.Text, ",. '") {
		return "Write a number with no thousands separator, and a dot before any decimals."
	}
	return ""
}

func (o *object) roll(name string, to *dice.Roll, high int) {
	f := o.want(name, rollShape)
	if f == nil {
		return
	}
	text := f.Value.Text
	if n, ok := f.Value.Int(); ok {
		text = strconv.FormatInt(n, 10)
	}
	wanted := fmt.Sprintf(`a number, "hue(5:55)" or "dice(1d8+8)" that stays within 0 to %d`, high)
	if r, err := dice.Parse(text); err != nil && strings.ContainsAny(text, "(:") {
		o.l.fail(o.line(f.Value.Line), "", "%q: %v", f.Key, err)
	} else if err != nil || r.Min() < 0 || r.Max() > high {
		o.wrong(f, f.Value, wanted, numberHint(f.Value))
	} else {
		*to = r
	}
}

func (o *object) layer(name string, to *Layer) {
	f := o.want(name, &shape{Examples: layerNames[:]})
	if f == nil {
		return
	}
	text := strings.TrimSpace(f.Value.Text)
	if layer, ok := ParseLayer(text); ok {
		*to = layer
		return
	}
	o.wrong(f, f.Value, "a layer", cmp.Or(diag.DidYouMean(text, layerNames[:]), "The layers are "+strings.Join(layerNames[:], ", ")+"."))
}

var wordBreak = regexp.MustCompile(`(\p{Ll})(\p{Lu})`)

// table reads named numbers, such as skills, over the inherited ones. Names become snake_case.
func (o *object) table(name string, to *map[string]int) {
	child := o.child(name)
	if child == nil {
		return
	}
	table := make(map[string]int, len(*to)+len(child.fields))
	maps.Copy(table, *to)
	for i, f := range child.fields {
		var n int
		if !isComment(f.Key) && f.Value.Kind != textfile.Null && child.wholeField(&child.fields[i], &n, -maxAmount, maxAmount) {
			key := f.Key
			if strings.ContainsFunc(key, unicode.IsUpper) {
				key = wordBreak.ReplaceAllString(key, "$1 $2")
			}
			table[strings.ToLower(strings.Join(strings.Fields(key), "_"))] = n
		}
	}
	*to = table
}
