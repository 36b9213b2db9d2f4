package importer

import (
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"strings"

	"moongate/host/diag"
	"moongate/host/internal/load/textfile"
)

// recogniseXML goes by the root element, so that a fault in a file of some other kind is no error.
func (s *source) recogniseXML(text string) error {
	decoder := xml.NewDecoder(strings.NewReader(text))
	// The text is UTF-8 by now, whatever it declares.
	decoder.CharsetReader = func(_ string, r io.Reader) (io.Reader, error) { return r, nil }
	for {
		token, err := decoder.Token()
		if err != nil {
			return nil
		}
		root, ok := token.(xml.StartElement)
		if !ok {
			continue
		}
		read := map[string]func(*object){
			"spawns": readXMLSpawners, "spawners": readRunUOSpawners, "serverregions": readXMLRegions, "places": readXMLPlaces,
		}[strings.ToLower(root.Name.Local)]
		if read == nil {
			return nil
		}
		v, err := readElement(decoder, root, 0)
		if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
			return diag.Problem{Line: syntax.Line, Message: "this is not valid XML: " + syntax.Msg}
		}
		s.convert = func() {
			file := s.object(v)
			read(file)
			file.reportRest()
		}
		return err
	}
}

// readElement makes fields of attributes and children alike. An element that has neither is its text.
func readElement(decoder *xml.Decoder, start xml.StartElement, depth int) (*textfile.Value, error) {
	line, _ := decoder.InputPos()
	if depth > textfile.MaxDepth {
		return nil, diag.Problem{Line: line, Message: fmt.Sprintf("this is past the limit of %d levels", textfile.MaxDepth)}
	}
	v := &textfile.Value{Kind: textfile.String, Line: line}
	add := func(key string, part *textfile.Value) {
		v.Kind, v.Fields = textfile.Object, append(v.Fields, textfile.Field{Key: key, Line: part.Line, Value: part})
	}
	for _, a := range start.Attr {
		if a.Name.Space == "" && a.Name.Local != "xmlns" {
			add(a.Name.Local, &textfile.Value{Kind: textfile.String, Line: line, Text: strings.TrimSpace(a.Value)})
		}
	}
	for text := []byte{}; ; {
		token, err := decoder.Token()
		if err != nil {
			return nil, err
		}
		switch token := token.(type) {
		case xml.CharData:
			text = append(text, token...)
		case xml.StartElement:
			child, err := readElement(decoder, token, depth+1)
			if err != nil {
				return nil, err
			}
			add(token.Name.Local, child)
		case xml.EndElement:
			v.Text = strings.TrimSpace(string(text))
			return v, nil
		}
	}
}
