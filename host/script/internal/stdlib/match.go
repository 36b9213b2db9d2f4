package stdlib

import (
	"strings"

	lua "github.com/yuin/gopher-lua"

	"moongate/host/script/internal/pattern"
)

const (
	maxCachedPatterns = 256
	maxCachedLength   = 200
)

// search is a pattern being applied to a subject.
type search struct {
	*pattern.Matcher
	lib      *Library
	L        *lua.LState
	subject  string
	anchored bool
}

func (lib *Library) search(L *lua.LState, subject, text string) *search {
	p := lib.patterns[text]
	if p == nil {
		lib.host.Charge(L, 4*len(text))
		var err error
		if p, err = pattern.Compile(text); err != nil {
			L.RaiseError("%v", err)
		}
		if len(lib.patterns) >= maxCachedPatterns {
			clear(lib.patterns)
		}
		if len(text) <= maxCachedLength {
			lib.patterns[text] = p
		}
	}
	s := &search{lib: lib, L: L, subject: subject, anchored: p.Anchored()}
	s.Matcher = p.Matcher(subject, func(steps int) { lib.host.Charge(s.L, steps/2) })
	return s
}

func (s *search) value(span pattern.Span) lua.LValue {
	if span.End < 0 {
		return lua.LNumber(span.Start + 1)
	}
	return s.lib.part(s.L, s.subject[span.Start:span.End])
}

// spans returns the captures, or the whole match if the pattern has none.
func (s *search) spans() []pattern.Span {
	if captures := s.Captures(); len(captures) > 0 {
		return captures
	}
	return []pattern.Span{s.Whole}
}

func (s *search) push(spans []pattern.Span) int {
	for _, span := range spans {
		s.L.Push(s.value(span))
	}
	return len(spans)
}

// after returns where to look next, stepping over an empty match.
func (s *search) after() int { return max(s.Whole.End, s.Whole.Start+1) }

func startOffset(L *lua.LState, subject string) int {
	return min(max(absolute(optInt(L, 3, 1), subject)-1, 0), len(subject))
}

func (lib *Library) find(L *lua.LState) int {
	subject, text := checkString(L, 1), checkString(L, 2)
	from := startOffset(L, subject)
	if L.ToBool(4) || !strings.ContainsAny(text, "^$*+?.([%-") {
		i := strings.Index(subject[from:], text)
		if i < 0 {
			lib.allocate(L, 0, len(subject)-from)
			return results(L, lua.LNil)
		}
		lib.allocate(L, 0, i)
		return results(L, lua.LNumber(from+i+1), lua.LNumber(from+i+len(text)))
	}
	s := lib.search(L, subject, text)
	if !s.Find(from) {
		return results(L, lua.LNil)
	}
	return results(L, lua.LNumber(s.Whole.Start+1), lua.LNumber(s.Whole.End)) + s.push(s.Captures())
}

func (lib *Library) match(L *lua.LState) int {
	s := lib.search(L, checkString(L, 1), checkString(L, 2))
	if !s.Find(startOffset(L, s.subject)) {
		return results(L, lua.LNil)
	}
	return s.push(s.spans())
}

func (lib *Library) gmatch(L *lua.LState) int {
	subject, text := checkString(L, 1), checkString(L, 2)
	if strings.HasPrefix(text, "^") {
		text = "%" + text // an anchor would stop the iteration, so it is an ordinary character
	}
	s, from := lib.search(L, subject, text), 0
	return results(L, L.NewFunction(func(L *lua.LState) int {
		if s.L = L; !s.Find(from) {
			return 0
		}
		from = s.after()
		return s.push(s.spans())
	}))
}

func (lib *Library) gsub(L *lua.LState) int {
	s := lib.search(L, checkString(L, 1), checkString(L, 2))
	with := L.Get(3)
	template, isText := Text(with)
	if !isText && with.Type() != lua.LTFunction && with.Type() != lua.LTTable && !isProxy(L, with) {
		wrongType(L, 3, "string/function/table")
	}
	limit := optInt(L, 4, len(s.subject)+1)
	if s.anchored {
		limit = min(limit, 1)
	}
	out := buffer{lib: lib, L: L}
	count, copied := 0, 0
	for from := 0; count < limit && s.Find(from); from = s.after() {
		out.add(s.subject[copied:s.Whole.Start])
		if isText {
			s.expand(&out, template)
		} else {
			out.add(s.lookUp(with))
		}
		count, copied = count+1, s.Whole.End
	}
	out.add(s.subject[copied:])
	return results(L, out.value(), lua.LNumber(count))
}

func (s *search) matched() string { return s.subject[s.Whole.Start:s.Whole.End] }

// expand writes a replacement string, filling in %0 to %9.
func (s *search) expand(out *buffer, template string) {
	for {
		plain, rest, found := strings.Cut(template, "%")
		if out.add(plain); !found {
			return
		}
		if rest == "" {
			s.L.RaiseError("invalid use of '%%' in replacement string (write '%s' for a percent sign)", "%%")
		}
		switch c := rest[0]; {
		case c == '0':
			out.add(s.matched())
		case c < '1' || c > '9':
			out.add(rest[:1])
		case int(c-'1') < len(s.spans()):
			text, _ := Text(s.value(s.spans()[c-'1']))
			out.add(text)
		default:
			s.L.RaiseError("invalid capture index")
		}
		template = rest[1:]
	}
}

// lookUp asks a function or a table for the replacement.
func (s *search) lookUp(with lua.LValue) string {
	L := s.L
	var v lua.LValue
	if with.Type() == lua.LTFunction {
		L.Push(with)
		L.Call(s.push(s.spans()), 1)
		v = L.Get(-1)
		L.Pop(1)
	} else {
		v = L.GetTable(with, s.value(s.spans()[0]))
	}
	if lua.LVIsFalse(v) {
		return s.matched()
	}
	text, ok := Text(v)
	if !ok {
		L.RaiseError("invalid replacement value (a %s)", TypeName(L, v))
	}
	return text
}
