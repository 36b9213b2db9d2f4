package textfile

import (
	"encoding/json"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"moongate/host/diag"
)

// maxValues bounds the memory that one file's tree can take.
const maxValues = 2_000_000

// ParseJSON reads JSON that may also have comments, trailing commas, bare keys, single quotes and
// 0x numbers. It returns the top-level values: usually one, and none for a blank file.
// Pass its error to Problem.
func ParseJSON(text string) ([]*Value, error) {
	p := jsonParser{rest: text, line: 1}
	var values []*Value
	for p.skipBlank() {
		values = append(values, p.value(0))
		if p.skipBlank() {
			p.accept(',')
		}
	}
	if p.err != nil {
		return nil, p.err
	}
	return values, nil
}

// jsonParser keeps its first error and then acts as if the text had ended.
type jsonParser struct {
	rest  string
	line  int
	count int
	err   error
	// comments gathers those that are passed, unless it is nil.
	comments *[]string
}

func (p *jsonParser) fail(line int, hint, format string, args ...any) {
	if p.err == nil {
		p.err = diag.Problem{Line: line, Message: fmt.Sprintf(format, args...), Hint: hint}
	}
	p.rest = ""
}

func (p *jsonParser) advance(n int) {
	p.line += strings.Count(p.rest[:n], "\n")
	p.rest = p.rest[n:]
}

func (p *jsonParser) accept(c byte) bool {
	if p.rest == "" || p.rest[0] != c {
		return false
	}
	p.rest = p.rest[1:]
	return true
}

// skipBlank passes spaces and comments, and reports whether anything is left.
func (p *jsonParser) skipBlank() bool {
	for p.rest != "" {
		r, size := utf8.DecodeRuneInString(p.rest)
		switch {
		case unicode.IsSpace(r), r == '\uFEFF', r == '\u200B':
			p.advance(size)
		case r == '#', strings.HasPrefix(p.rest, "//"):
			comment, _, _ := strings.Cut(p.rest, "\n")
			p.passComment(len(comment))
		case strings.HasPrefix(p.rest, "/*"):
			if end := strings.Index(p.rest[2:], "*/"); end >= 0 {
				p.passComment(end + 4)
			} else {
				p.fail(p.line, "End it with */.", "this comment is never closed")
			}
		default:
			return true
		}
	}
	return false
}

func (p *jsonParser) passComment(length int) {
	if p.comments != nil {
		*p.comments = append(*p.comments, p.rest[:length])
	}
	p.advance(length)
}

func (p *jsonParser) value(depth int) *Value {
	more := p.skipBlank()
	v := &Value{Line: p.line}
	p.count++
	switch {
	case !more:
		p.fail(p.line, "Was it cut short?", "the file ends where a value should be")
	case depth > MaxDepth:
		p.fail(p.line, "", "values are nested deeper than the limit of %d", MaxDepth)
	case p.count > maxValues:
		p.fail(p.line, "Split it into several files.", "the file has more than the limit of %d values", maxValues)
	case p.accept('['):
		v.Kind = List
		p.sequence('[', ']', func() { v.Items = append(v.Items, p.value(depth+1)) })
	case p.accept('{'):
		v.Kind = Object
		p.sequence('{', '}', func() { v.Fields = append(v.Fields, p.field(depth+1)) })
	case p.atQuote():
		v.Kind, v.Text = String, p.quoted()
	default:
		p.literal(v)
	}
	return v
}

// sequence reads the comma-separated elements after an opening bracket.
func (p *jsonParser) sequence(opening, closing byte, element func()) {
	start := p.line
	for p.skipBlank() {
		if p.accept(closing) {
			return
		}
		element()
		end := p.line
		switch {
		case !p.skipBlank(), p.accept(','), p.rest[0] == closing:
		case p.rest[0] == ']' || p.rest[0] == '}':
			p.fail(p.line, "", "found %c, but the %c on line %d needs a %c first", p.rest[0], opening, start, closing)
		default:
			p.fail(end, "Put a comma between entries. Inside text, write a quote as \\\".",
				"expected a comma or %c before %s", closing, p.next())
		}
	}
	p.fail(start, fmt.Sprintf("Add the missing %c. Was the file cut short?", closing), "this %c is never closed", opening)
}

func (p *jsonParser) field(depth int) Field {
	f := Field{Line: p.line}
	if p.atQuote() {
		f.Key = p.quoted()
	} else if f.Key = p.word(); f.Key == "" {
		p.unexpected("a key")
	}
	if p.skipBlank(); !p.accept(':') {
		p.fail(f.Line, `Write "key": value.`, "expected a colon after %.60q", f.Key)
	}
	f.Value = p.value(depth)
	return f
}

func (p *jsonParser) literal(v *Value) {
	v.Text = p.word()
	switch strings.ToLower(v.Text) {
	case "":
		p.unexpected("a value")
	case "true", "false":
		v.Kind = Bool
	case "null":
		v.Text = ""
	default:
		v.Kind = Number
		if _, ok := v.Float(); !ok {
			p.fail(v.Line, "Text needs double quotes around it.", "%.60s is not a number, true, false or null", v.Text)
		}
	}
}

func (p *jsonParser) word() string {
	end := strings.IndexFunc(p.rest, func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("_$.+-", r)
	})
	if end < 0 {
		end = len(p.rest)
	}
	word := p.rest[:end]
	p.advance(end)
	return word
}

// next quotes the start of what is left, for a message.
func (p *jsonParser) next() string {
	line, _, _ := strings.Cut(p.rest, "\n")
	return fmt.Sprintf("`%.20s`", line)
}

func (p *jsonParser) unexpected(wanted string) {
	hint := ""
	if r, _ := utf8.DecodeRuneInString(p.rest); strings.ContainsRune("“”„‘’", r) {
		hint = curlyQuotesHint
	} else if strings.HasPrefix(p.rest, "<<<<<<<") {
		hint = "The file has an unfinished merge in it."
	} else if strings.HasPrefix(p.rest, "```") {
		hint = fenceHint
	}
	p.fail(p.line, hint, "expected %s, found %s", wanted, p.next())
}

const fenceHint = "Delete the lines of ``` that came with it from a forum or a chat."

const curlyQuotesHint = `These are curly quotes, as a word processor types them. Use straight ones: ".`

func (p *jsonParser) atQuote() bool {
	return p.rest != "" && (p.rest[0] == '"' || p.rest[0] == '\'')
}

func (p *jsonParser) quoted() string {
	quote, escaped := p.rest[0], false
	for i := 1; i < len(p.rest) && p.rest[i] != '\n'; i++ {
		switch p.rest[i] {
		case '\\':
			escaped = true
			i++
		case quote:
			text := p.rest[1:i]
			p.advance(i + 1)
			if escaped {
				return p.unescape(text)
			}
			return text
		}
	}
	p.fail(p.line, `Close it on the same line with a straight quote; write a line break as \n.`, "this text has no closing quote")
	return ""
}

// unescape rewrites the body of a string as strict JSON and leaves the escapes to encoding/json.
func (p *jsonParser) unescape(body string) string {
	strict := strings.NewReplacer(`\\`, `\\`, `\"`, `\"`, `\'`, `'`, `"`, `\"`, "\t", `\t`).Replace(body)
	var text string
	if json.Unmarshal([]byte(`"`+strict+`"`), &text) != nil {
		p.fail(p.line, `Write a backslash as \\, or use / in a path.`, "`%.60s` has a backslash that starts no escape", body)
	}
	return text
}
