package importer

import (
	"errors"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"moongate/host/diag"
	"moongate/host/internal/load/textfile"
)

// maxYAMLValues stops aliases of aliases from growing without end.
const maxYAMLValues = 2_000_000

// maxYAML is below textfile.MaxSize because the library builds a whole document, at 100 times its size, before
// its values can be counted.
const maxYAML = 4 << 20

var yamlError = regexp.MustCompile(`^yaml: line (\d+): (.*)`)

func parseYAML(text string) ([]*textfile.Value, error) {
	if len(text) > maxYAML {
		return nil, fmt.Errorf("the file is larger than the limit of %d MiB for YAML; split it up", maxYAML>>20)
	}
	var values []*textfile.Value
	budget := maxYAMLValues
	for decoder := yaml.NewDecoder(strings.NewReader(text)); ; {
		var document yaml.Node
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			return values, nil
		} else if err != nil {
			if m := yamlError.FindStringSubmatch(err.Error()); m != nil {
				line, _ := strconv.Atoi(m[1])
				return nil, diag.Problem{Line: line, Message: "this is not valid YAML: " + m[2], Hint: "Look at the indentation, which must be spaces."}
			}
			return nil, err
		}
		for _, n := range document.Content {
			v, err := fromYAML(n, 0, &budget)
			if err != nil {
				return nil, err
			}
			if v.Kind != textfile.Null {
				values = append(values, v)
			}
		}
	}
}

func fromYAML(n *yaml.Node, depth int, budget *int) (*textfile.Value, error) {
	if *budget--; *budget < 0 || depth > textfile.MaxDepth {
		return nil, diag.Problem{Line: n.Line, Message: fmt.Sprintf("this is past the limit of %d levels or %d values", textfile.MaxDepth, maxYAMLValues)}
	}
	if n.Kind == yaml.AliasNode {
		return fromYAML(n.Alias, depth+1, budget)
	}
	v := &textfile.Value{Line: n.Line, Text: n.Value, Kind: textfile.String}
	var children []*textfile.Value
	for _, child := range n.Content {
		c, err := fromYAML(child, depth+1, budget)
		if err != nil {
			return nil, err
		}
		children = append(children, c)
	}
	_, number := v.Float()
	switch tag := n.ShortTag(); {
	case n.Kind == yaml.SequenceNode:
		v.Kind, v.Items = textfile.List, children
	case n.Kind == yaml.MappingNode:
		v.Kind, v.Fields = textfile.Object, yamlFields(children)
	case tag == "!!null":
		v.Kind = textfile.Null
	case tag == "!!bool":
		v.Kind = textfile.Bool
	case number && (tag == "!!int" || tag == "!!float"):
		v.Kind = textfile.Number
	}
	return v, nil
}

// yamlFields pairs keys with values, and lets a mapping's own keys win over those merged in by "<<".
func yamlFields(children []*textfile.Value) []textfile.Field {
	var fields, merged []textfile.Field
	seen := map[string]bool{}
	for i := 0; i+1 < len(children); i += 2 {
		key, value := children[i], children[i+1]
		if key.Text != "<<" {
			fields, seen[key.Text] = append(fields, textfile.Field{Key: key.Text, Line: key.Line, Value: value}), true
			continue
		}
		for _, from := range textfile.Elements(value) {
			merged = append(merged, from.Fields...)
		}
	}
	for _, f := range merged {
		if !seen[f.Key] {
			fields, seen[f.Key] = append(fields, f), true
		}
	}
	return fields
}
