package pack

import (
	"maps"

	"moongate/host/internal/load/textfile"
)

// params reads a template's values for scripts over the inherited ones. A null removes one.
func (e *entry) params(to *map[string]any) {
	child := e.child("params")
	if child == nil {
		return
	}
	params := make(map[string]any, len(*to)+len(child.fields))
	maps.Copy(params, *to)
	seen := map[string]place{}
	for _, f := range child.fields {
		if first, repeated := seen[f.Key]; repeated {
			e.l.fail(e.line(f.Line), "Keep one of the two.", "the param %q is also given on line %d", f.Key, first.line)
		}
		seen[f.Key] = e.line(f.Line)
		if params[f.Key] = e.param(f.Value); params[f.Key] == nil {
			delete(params, f.Key)
		}
	}
	*to = params
	if e.l.regions == nil { // a script's entries come and go, so TypedParams converts theirs
		e.l.content.trackParams(e.kind, e.id, params, seen)
	}
}

// param unwraps the typed form, {"type": "string", "value": "300"}. Anything else is plain data.
func (o *object) param(v *textfile.Value) any {
	if len(v.Fields) != 2 {
		return textfile.Plain(v)
	}
	typed := o.l.newObject(o.at.file, v)
	kind, value := typed.get("type"), typed.get("value")
	if kind == nil || value == nil {
		return textfile.Plain(v)
	}
	switch textfile.Fold(kind.Value.Text) {
	case "string", "hue", "dice":
		var text string
		typed.text("value", &text)
		return text
	case "bool", "boolean":
		var flag bool
		typed.flag("value", &flag)
		return flag
	case "int", "integer", "number", "float", "double", "serial":
		n, ok := value.Value.Float()
		if !ok {
			typed.wrong(value, value.Value, "a number", numberHint(value.Value))
		}
		return n
	}
	return textfile.Plain(v)
}
