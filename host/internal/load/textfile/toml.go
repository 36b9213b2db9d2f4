package textfile

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/BurntSushi/toml"

	"moongate/host/diag"
)

// These are far below the limits of JSON because finding a key's line costs a pass over the file.
const maxTOML, maxTOMLKeys = 128 << 10, 3000

// ReadTOML is Read and then ParseTOML.
func ReadTOML(fsys fs.FS, name string) (*Value, error) {
	text, err := Read(fsys, name)
	if err != nil {
		return nil, err
	}
	return ParseTOML(text)
}

// ParseTOML reads a TOML document as an Object. Pass its error to Problem.
func ParseTOML(text string) (*Value, error) {
	if len(text) > maxTOML {
		return nil, fmt.Errorf("the file is larger than the limit of %d KiB for TOML", maxTOML>>10)
	}
	text = plainSpaces(text)
	if tooDeep(text) {
		return nil, fmt.Errorf("values are nested deeper than the limit of %d", MaxDepth)
	}
	var top map[string]toml.Primitive
	meta, err := toml.Decode(text, &top)
	if err != nil {
		return nil, tomlProblem(text, err)
	}
	if len(meta.Keys()) > maxTOMLKeys {
		return nil, fmt.Errorf("the file has more than the limit of %d keys for TOML", maxTOMLKeys)
	}
	return tomlReader{&meta, text}.table(top, 0), nil
}

type tomlReader struct {
	meta *toml.MetaData
	text string
}

// probe refuses every value. The library tells where a key is only in an error.
type probe struct{ value any }

func (p *probe) UnmarshalTOML(value any) error {
	p.value = value
	return errors.ErrUnsupported
}

func (r tomlReader) table(keys map[string]toml.Primitive, line int) *Value {
	v := &Value{Kind: Object, Line: line}
	for key, raw := range keys {
		child := r.value(raw)
		v.Fields = append(v.Fields, Field{Key: key, Line: child.Line, Value: child})
	}
	slices.SortFunc(v.Fields, func(a, b Field) int { return cmp.Or(a.Line-b.Line, cmp.Compare(a.Key, b.Key)) })
	if v.Line == 0 && len(v.Fields) > 0 { // a table that only a dotted key implies
		v.Line = v.Fields[0].Line
	}
	return v
}

func (r tomlReader) value(raw toml.Primitive) *Value {
	var found probe
	failure, _ := errors.AsType[toml.ParseError](r.meta.PrimitiveDecode(raw, &found))
	at := failure.Position
	var keys map[string]toml.Primitive
	if _, ok := found.value.(map[string]any); ok && r.meta.PrimitiveDecode(raw, &keys) == nil {
		return r.table(keys, at.Line)
	}
	v := plainValue(found.value, at.Line)
	if f, ok := found.value.(float64); ok && at.Start+at.Len <= len(r.text) {
		// Keep the digits as written, or version 1.10 would turn into 1.1.
		written := r.text[at.Start : at.Start+at.Len]
		if n, err := strconv.ParseFloat(written, 64); err == nil && n == f {
			v.Text = written
		}
	}
	return v
}

// plainValue converts decoded data, all of which is put on one line.
func plainValue(data any, line int) *Value {
	v := &Value{Line: line}
	switch data := data.(type) {
	case bool:
		v.Kind, v.Text = Bool, fmt.Sprint(data)
	case int64, float64:
		v.Kind, v.Text = Number, fmt.Sprint(data)
	case []any:
		v.Kind = List
		for _, item := range data {
			v.Items = append(v.Items, plainValue(item, line))
		}
	case []map[string]any:
		v.Kind = List
		for _, item := range data {
			v.Items = append(v.Items, plainValue(item, line))
		}
	case map[string]any:
		v.Kind = Object
		for key, item := range data {
			v.Fields = append(v.Fields, Field{Key: key, Line: line, Value: plainValue(item, line)})
		}
		slices.SortFunc(v.Fields, func(a, b Field) int { return cmp.Compare(a.Key, b.Key) })
	default:
		v.Kind, v.Text = String, fmt.Sprint(data)
	}
	return v
}

// tomlProse matches a string or a comment, and otherwise one of the odd spaces of web pages.
var tomlProse = regexp.MustCompile(`(?s)""".*?"""|'''.*?'''|"(?:\\.|[^"\\\n])*"|'[^'\n]*'|#[^\n]*|[\x{A0}\x{200B}\x{202F}\x{3000}\x{FEFF}]`)

// plainSpaces mends the spaces that look right in an editor but that TOML refuses.
func plainSpaces(text string) string {
	if !strings.ContainsFunc(text, func(r rune) bool { return r > unicode.MaxASCII }) {
		return text
	}
	return tomlProse.ReplaceAllStringFunc(text, func(match string) string {
		if strings.ContainsAny(match[:1], `"'#`) {
			return match
		}
		return " "
	})
}

// tooDeep looks before parsing, because the library's cost grows with the square of the depth.
func tooDeep(text string) bool {
	mostDots := 0
	for line := range strings.Lines(text) {
		mostDots = max(mostDots, strings.Count(line, "."))
	}
	// Only quotes that span lines could join two lines' dots.
	if mostDots+strings.Count(text, "[")+strings.Count(text, "{") <= MaxDepth && !strings.Contains(text, `"""`) && !strings.Contains(text, "'''") {
		return false
	}
	brackets, dots := 0, 0
	for _, c := range tomlProse.ReplaceAllString(text, "") {
		switch c {
		case '[', '{':
			brackets++
		case ']', '}':
			brackets--
		case '.':
			dots++
		case '\n', ',':
			dots = 0
		}
		if brackets+dots > MaxDepth {
			return true
		}
	}
	return false
}

// tomlProblem adds a hint for the mistakes that people make most.
func tomlProblem(text string, err error) error {
	failure, ok := errors.AsType[toml.ParseError](err)
	if !ok {
		return err
	}
	p := diag.Problem{Line: failure.Position.Line, Message: failure.Message}
	lines := strings.Split(text, "\n")
	if p.Line < 1 || p.Line > len(lines) {
		return p
	}
	line := strings.TrimSpace(lines[p.Line-1])
	key, value, assigns := strings.Cut(line, "=")
	value = strings.TrimSpace(value)
	switch {
	case strings.Contains(p.Message, "already been defined"):
		p.Hint = "Keep one of the two."
	case strings.ContainsAny(line, "“”„‘’"):
		p.Hint = curlyQuotesHint
	case strings.HasPrefix(line, "```"):
		p.Hint = fenceHint
	case strings.Contains(value, `\`):
		p.Hint = `Put a Windows path in single quotes, as in 'C:\Games\UO', or write it with /.`
	case strings.HasPrefix(line, "//"), strings.HasPrefix(line, ";"), strings.HasPrefix(line, "--"):
		p.Hint = "A comment starts with # in TOML."
	case strings.EqualFold(value, "true"), strings.EqualFold(value, "false"):
		p.Hint = "Write true and false in lower case."
	case assigns && value != "" && !strings.ContainsAny(value, `"'[{#`):
		p.Hint = fmt.Sprintf("Text needs quotes: %.60s = %.80q", strings.TrimSpace(key), value)
	default:
		p.Hint = `A line is [section], key = "text", key = 5, key = true or a # comment.`
	}
	return p
}
