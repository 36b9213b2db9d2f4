package main

import (
	"fmt"
	"io/fs"
	"regexp"
	"slices"
	"strings"
)

// library is one file of lua/lib.
type library struct {
	name, table string // "lib.combat.gear", and the local that it returns
	about       []string
	functions   []function
	classes     []class
}

type function struct {
	name            string
	about           []string
	params, results []value
	// A function that a facade offers has only a name, and these.
	home, homeName string
}

type class struct {
	name   string
	about  []string
	fields []value
}

// value is a parameter, a result or a field.
type value struct{ name, kind, about string }

var (
	returned   = regexp.MustCompile(`(?m)^return (\w+)$`)
	required   = regexp.MustCompile(`(?m)^local (\w+) = require\("(lib\.[\w.]+)"\)$`)
	definition = regexp.MustCompile(`^function (\w+)\.(\w+)\(`)
	borrowed   = regexp.MustCompile(`(\w+) = (\w+)\.([a-z]\w*)\b`)
	annotation = regexp.MustCompile(`^@(\w+) +(.*)`)
)

// readLibraries reads the lib folder of a lua folder. A file or a function whose comment has a line that begins "Private:" is left out.
func readLibraries(lua fs.FS) (all []library, err error) {
	err = fs.WalkDir(lua, "lib", func(name string, _ fs.DirEntry, err error) error {
		stem, isLua := strings.CutSuffix(name, ".lua")
		if err != nil || !isLua || strings.HasSuffix(stem, "_test") {
			return err
		}
		text, err := fs.ReadFile(lua, name)
		if lib := parse(strings.ReplaceAll(stem, "/", "."), string(text)); !private(lib.about) && len(lib.functions)+len(lib.classes) > 0 {
			all = append(all, lib)
		}
		return err
	})
	slices.SortFunc(all, func(a, b library) int { return strings.Compare(a.name, b.name) })
	return all, err
}

func private(about []string) bool {
	return slices.ContainsFunc(about, func(line string) bool { return strings.HasPrefix(line, "Private:") })
}

func parse(name, text string) library {
	lib := library{name: name}
	if m := returned.FindStringSubmatch(text); m != nil {
		lib.table = m[1]
	}
	var comment []string
	for i, line := range strings.Split(text, "\n") {
		if rest, ok := strings.CutPrefix(line, "---"); ok {
			comment = append(comment, strings.TrimSpace(rest))
			continue
		} else if rest, ok := strings.CutPrefix(line, "-- "); ok && i == len(lib.about) {
			lib.about = append(lib.about, rest)
		}
		f, c := annotate(comment)
		if m := definition.FindStringSubmatch(line); m != nil && m[1] == lib.table && !private(f.about) {
			f.name = m[2]
			lib.functions = append(lib.functions, f)
		} else if c.name != "" && !private(c.about) {
			lib.classes = append(lib.classes, c)
		}
		comment = nil
	}
	homes := requires(text)
	for _, m := range borrowed.FindAllStringSubmatch(facadeTable(lib.table, text), -1) {
		if homes[m[2]] != "" {
			lib.functions = append(lib.functions, function{name: m[1], home: homes[m[2]], homeName: m[3]})
		}
	}
	slices.SortFunc(lib.functions, func(a, b function) int { return strings.Compare(a.name, b.name) })
	return lib
}

// requires gives the libraries that a file has in locals, by those locals.
func requires(text string) map[string]string {
	found := map[string]string{}
	for _, m := range required.FindAllStringSubmatch(text, -1) {
		found[m[1]] = m[2]
	}
	return found
}

// facadeTable is the source of a library's table, if facade.link follows it.
func facadeTable(table, text string) string {
	return regexp.MustCompile(fmt.Sprintf(`local %s = \{[^}]*\}\nfacade\.link\(%[1]s,`, table)).FindString(text)
}

// annotate reads a comment as that of a function, and as that of a class.
func annotate(comment []string) (f function, c class) {
	for _, line := range comment {
		m := annotation.FindStringSubmatch(line)
		if m == nil {
			f.about = append(f.about, line)
			continue
		}
		name, rest, _ := strings.Cut(m[2], " ")
		switch m[1] {
		case "class":
			c.name, c.about = name, f.about
		case "field":
			c.fields = append(c.fields, typed(name, rest))
		case "param":
			f.params = append(f.params, typed(name, rest))
		case "return":
			f.results = append(f.results, typed("", m[2]))
		}
	}
	return f, c
}

// typed splits a type from the words after it. A space is part of the type inside brackets, and before a function's result.
func typed(name, text string) value {
	depth := 0
	for i, c := range text {
		switch {
		case strings.ContainsRune("([{<", c):
			depth++
		case strings.ContainsRune(")]}>", c):
			depth--
		case c == ' ' && depth == 0 && !strings.HasSuffix(text[:i], ":"):
			return value{name, text[:i], strings.TrimPrefix(text[i+1:], "# ")}
		}
	}
	return value{name: name, kind: text}
}
