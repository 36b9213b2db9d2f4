package vm

import (
	"math/rand/v2"
	"regexp"
	"strings"
)

// grammar gives the forms of each <symbol>. Past maxDepth only the first is
// used, so that one must not recurse. Every program ends, and prints what it did.
var grammar = map[string][]string{
	"program": {"local a, b, c, d = 1, 2, 'k', nil\ntry(function(...)\n<block><block><block>end, 7, nil, 9)\n" +
		"<library>\n<library>\n<library>\n<library>\nshow(a, b, c, d, G, t[1], t[2], t[3], t.x)\nfor i = 1, math.min(#kept, 20) do try(kept[i]) end"},
	"block": {"<simple>;\n", "<statement>;\n<statement>;\n", "<statement>;\n<statement>;\n<statement>;\n"},
	"simple": {
		"show(a, b, c, d)", "<target> = <value>", "<target>, <target> = <values>", "<name>, <name>, <target> = <values>",
		"<name>, <name> = <name>, <name>", "local <name>, <name> = <values>", "local <name> = <value>", "local <name>", "show(<values>)",
		"kept[#kept + 1] = function() <name> = num(<name>) + 1 return a, b, c, d end",
	},
	"statement": {
		"<simple>", "<simple>", "<simple>", "<simple>", "<simple>", "<simple>", "do <block> end",
		"if <value> then <block> elseif <value> then <block> else <block> end",
		"for <name> = <small>, <small> do <loop> end", "for <name> = 3, '1', -1.5 do <loop> end",
		"for <name>, <name> in ipairs({<number>, 'v', <number>}) do <loop> end",
		"for <name>, <name>, <name> in function(_, i) if i < 2 then return i + 1, <value> end end, nil, 0 do <loop> end",
		"do local n = 0 while n < 3 and (<value>) do n = n + 1; <loop> end end",
		"do local n = 0 repeat n = n + 1; local <name> = <value>; <loop> until n > 2 or <value> end",
		"try(function(...) <block> if <value> then error('x') end return <values> end, <values>)",
		"show(xpcall(function(...) <block> error({}) end, function() return a end))",
		"do local function f(<name>, ...) <block> return <values> end show(f(<values>)) end",
		"do local o = {} function o:m(<name>, ...) <block> return self == o, ... end show(o:m(<values>)) end",
		"do local co = coroutine.create(function(...) <block> local <name>, <name> = coroutine.yield(<values>); <block> return coroutine.yield(<values>) end)\n" +
			"for _ = 1, <small> + 1 do show(quiet(coroutine.resume(co, <values>))); <simple>; show(coroutine.status(co)) end end",
		"do local w = coroutine.wrap(function(...) <block> <target>, <target> = coroutine.yield(...) error('x') end) try(w, <values>) try(w, <values>) try(w) end",
		"do local m = {__add = id, __concat = id, __unm = type, __call = id, __index = id, __lt = id} local o = setmetatable({}, m)\n" +
			"show(<number> + o, <string> .. o .. <string>, -o, o.k, o < o, o >= o, o(<values>)) end",
	},
	"loop":   {"<block>", "<block> if <value> then <block> break end <block>", "do local <name> = <value>; <block> if <value> then break end end"},
	"name":   {"a", "b", "c", "d"},
	"target": {"<name>", "<name>", "<name>", "G", "t.x", "t[<small>]"},
	"small":  {"1", "2", "3"},
	"values": {"<name>", "<value>", "<value>, <value>", "<value>, <value>, <value>", "<value>, id(<values>)", "id(<values>), <value>", "<value>, id()", "unpack(t, 1, 3)"},
	"value": {
		"<name>", "<name>", "<target>", "nil", "true", "false", "<number>", "<number>", "<string>", "(id(<values>))", "not <value>",
		"<value> and <value>", "<value> or <value>", "(<value> and <value> or <value>)", "(<value>) == (<value>)", "<name> ~= <name>",
		"<number> <order> <number>", "tostring(<string>) <order> 'k'", "({<values>})[<small>]", "({x = <value>, <values>}).x",
		"select('#', <values>)", "(function(...) return <value>, ... end)(<values>)",
	},
	"order": {" < ", " <= ", " > ", " >= "},
	"number": {
		"<small>", "num(<name>)", "num(<value>)", "0.1", "0x10", "1e3", "(<number> + <number>)", "(<number> - <number>)", "(<number> * <small>)",
		"(<number> / 4)", "(<number> % 4)", "(- <small>)", "<small> ^ <small>", "('010' + <number>)", "#'abc'", "math.floor(<number>)",
	},
	"string": {"'s'", "''", "(text(<name>) .. <small> ):sub(1, 9)", "(<string> .. (<number> + 1) .. <string>)", "type((<value>))"},

	"library": {
		"try(string.find, <subject>, '<pattern>', <index>)", "try(string.match, <subject>, '<pattern>')",
		"try(string.gsub, <subject>, '<pattern>', <replacement>)", "try(string.gsub, <subject>, '<pattern>', <replacement>, <small>)",
		"try(function() for x, y in string.gmatch(<subject>, '<pattern>') do show(x, y) end end)",
		"try(string.format, '%<flags><width><integer>|%%', <whole>)", "try(string.format, '%<flags><width><float>', <real>)",
		"try(string.format, '%<width>s|%q', <subject>, <subject>)", "show(<real>, <real> .. '', tonumber(<numeral>), tonumber('11', 2 + <small>))",
		"try(string.sub, <subject>, <index>, <index>)", "try(string.byte, <subject>, <index>, <index>)",
		"show(string.upper(<subject>), string.rep(<subject>, <index>), string.reverse(<subject>))",
		"do local l = {5, 3, 8, 1} l[#l] = nil table.insert(l, <small>, <whole>) try(table.remove, l, <index>) table.sort(l) try(table.concat, l, ',', <small>) end",
	},
	"subject":     {"'hello world'", "''", "'a(b(c))d'", "'k = 10, x=2.5'", "'aaab'", `' Tab\t"q"\n'`, `'caf\195\169 [1]'`},
	"pattern":     {"<items>", "^<items>", "<items>$", "(<items>)<items>", "<items>()(<items>)", "(<class>)<items>%1"},
	"items":       {"<class>", "<class><repeat>", "<class><repeat><items>", "<class><items>", "%b()", "%f[%w]<items>"},
	"class":       {".", "a", "l", " ", "%a", "%d", "%s", "%w", "%p", "%S", "%u", "%x", "%c", "[a-f]", "[^%s=]", "[%d.]", "[]x]", "%("},
	"repeat":      {"*", "+", "-", "?"},
	"replacement": {"'[%0]'", "'%1%%'", "'%2'", "''", "string.upper", "{a = 1, l = false}", "function() end"},
	"index":       {"1", "0", "2", "5", "-1", "-3", "40", "-40"},
	"flags":       {"", "", "-", "0", "+", " ", "#", "+0"},
	"width":       {"", "", "6", ".2", "9.3", ".0"},
	"integer":     {"d", "i", "x", "X", "o", "u"},
	"float":       {"f", "e", "g", "G"},
	"whole":       {"0", "7", "255", "1073746484", "2 ^ 40", "3.7"},
	"real":        {"<whole>", "-1.5", "1 / 3", "100 * 1.1", "1e15", "1e-5", "123456.789", "2 ^ 53", "1e100", "1 / 0"},
	"numeral":     {"'1e3'", "'0x1F'", "' 5 '", "'010'", "'1_0'", "'.5'", "'5.'", "'1e'", "'- 1'", "'0b1'", "''"},
}

const maxDepth = 9

var symbol = regexp.MustCompile(`<[a-z]+>`)

func generate(r *rand.Rand) string { return expand(r, "program", 0) }

func expand(r *rand.Rand, name string, depth int) string {
	forms := grammar[name]
	form := forms[r.IntN(len(forms))]
	if depth > maxDepth && strings.Contains(form, "<") {
		form = forms[0]
	}
	if name == "statement" {
		depth += 2 // or a few programs would be huge
	}
	return symbol.ReplaceAllStringFunc(form, func(s string) string { return expand(r, s[1:len(s)-1], depth+1) })
}
