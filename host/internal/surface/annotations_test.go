package surface

import (
	"regexp"
	"strings"
	"unicode"
)

var (
	annotation  = regexp.MustCompile(`^---@(\w+) (.*)`)
	declaration = regexp.MustCompile(`^function ([\w.:]+)\((.*?)\)`)
)

// cutType parts a LuaLS type from the words after it.
func cutType(text string) (typ, rest string) {
	depth := 0
	for i, c := range text {
		switch {
		case strings.ContainsRune("([{<", c):
			depth++
		case strings.ContainsRune(")]}>", c):
			depth--
		case c == ' ' && depth == 0 && i > 0 && text[i-1] != ':':
			return text[:i], text[i+1:]
		}
	}
	return text, ""
}

// listAnnotations lists the classes, aliases and functions of a Lua file.
// public gives the name by which others reach a function, or "" if they cannot.
func listAnnotations(l listing, text string, public func(name string) string) {
	var class string
	var results []string
	params := map[string]string{}
	for line := range strings.Lines(text) {
		line = strings.TrimSpace(line)
		if m := annotation.FindStringSubmatch(line); m != nil {
			name, rest, _ := strings.Cut(m[2], " ")
			typ, remark := cutType(rest)
			switch m[1] {
			case "class":
				class = strings.TrimSuffix(name, ":")
				if l.add("class %s", class); class != name {
					l.add("class %s extends %s", class, typ)
				}
			case "field":
				// Every field also answers to its PascalCase spelling.
				if name != "private" && name != "package" && !unicode.IsUpper(rune(name[0])) {
					l.add("class %s field %s: %s", class, name, typ)
					if strings.HasPrefix(remark, "writable") {
						l.add("class %s field %s is writable", class, name)
					}
				}
			case "alias":
				l.add("alias %s %s", name, typ)
			case "param":
				params[strings.TrimSuffix(name, "?")] = name + ": " + typ
			case "return":
				typ, _ = cutType(m[2])
				results = append(results, typ)
			}
		} else if !strings.HasPrefix(line, "--") {
			if m := declaration.FindStringSubmatch(line); m != nil && public(m[1]) != "" {
				listFunction(l, public(m[1]), strings.Fields(strings.ReplaceAll(m[2], ",", " ")), params, results)
			}
			results = nil
			clear(params)
		}
	}
}

// listFunction has a line for each parameter and result, so that an optional one at the end is only an addition.
func listFunction(l listing, name string, names []string, params map[string]string, results []string) {
	needed := 0
	for i, param := range names {
		if typed := params[param]; typed != "" {
			param = typed
		}
		if !strings.Contains(param, "?: ") && !strings.HasSuffix(param, "?") && !strings.HasPrefix(param, "...") {
			needed = i + 1
		}
		l.add("function %s argument %d %s", name, i+1, param)
	}
	l.add("function %s needs %d", name, needed)
	for i, result := range results {
		l.add("function %s result %d %s", name, i+1, result)
	}
}
