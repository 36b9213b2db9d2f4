package config

import (
	"strings"

	"moongate/host/internal/load/textfile"
	"moongate/host/pack"
)

// packsSection holds a table for each pack. Only the pack's loader knows which keys those may have.
const packsSection = "packs"

// assignPack takes a name of the form pack.key, or a pack's name and a table of keys.
func (l *loader) assignPack(name string, v *textfile.Value, at origin) {
	if v.Kind == textfile.Object {
		for _, f := range v.Fields {
			at.line = f.Line
			l.assignPack(name+"."+f.Key, f.Value, at)
		}
		return
	}
	dot := strings.LastIndex(name, ".")
	if text, scalar := v.Scalar(); dot < 0 {
		l.fail(at, "For example, packs."+name+".enabled = false.", "packs.%s needs the name of a setting", name)
	} else if !scalar {
		l.fail(at, "", "packs.%s should be text, a number, true or false, not %s", name, v.Describe())
	} else {
		l.packs = append(l.packs, pack.Override{Pack: name[:dot], Key: name[dot+1:], Value: text, File: at.file, Line: at.line})
	}
}
