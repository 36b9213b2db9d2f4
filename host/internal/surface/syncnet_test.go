package surface

import (
	"regexp"
	"strconv"
	"strings"
	"testing"
)

var (
	schemaComment = regexp.MustCompile(`//.*`)
	schemaType    = regexp.MustCompile(`\b(table|struct|enum|union)\s+(\w+)([^{]*)\{([^}]*)\}`)
	schemaSetting = regexp.MustCompile(`(?m)^(?:namespace|root_type|file_identifier) [^;]+`)
)

// listSyncnet gives each field and value its position, which is its number on the wire.
func listSyncnet(t *testing.T, l listing) {
	schema := schemaComment.ReplaceAllString(read(t, root+"/host/wire/syncnet/syncnet.fbs"), "")
	for _, setting := range schemaSetting.FindAllString(schema, -1) {
		l.add("%s", setting)
	}
	for _, m := range schemaType.FindAllStringSubmatch(schema, -1) {
		kind, name, attributes, body := m[1], m[2], m[3], m[4]
		if kind == "struct" { // it can never change
			l.add("%s", m[0])
			continue
		}
		var required []string
		position, separator := 0, ","
		switch kind {
		case "table":
			separator = ";"
		case "union":
			position = 1 // 0 is NONE
		}
		for member := range strings.SplitSeq(body, separator) {
			if strings.TrimSpace(member) == "" {
				continue
			}
			if _, value, given := strings.Cut(member, "="); given && kind != "table" {
				n, err := strconv.ParseInt(strings.TrimSpace(value), 0, 0)
				must(t, err)
				position = int(n)
			}
			if strings.Contains(member, "(required)") {
				required = append(required, strconv.Itoa(position))
			}
			l.add("%s %s #%02d %s", kind, name, position, member)
			position++
		}
		if kind == "table" {
			attributes += " requires " + set(required)
		}
		l.add("%s %s %s", kind, name, attributes)
	}
}
