package textfile

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"slices"
)

// Walk visits by name each file that is not Ignored, and with an error whatever it cannot read.
// It differs from fs.WalkDir in following links, as people expect of a folder they linked in.
func Walk(fsys fs.FS, visit func(name string, err error)) {
	WalkAll(fsys, func(name string, info fs.FileInfo, err error) {
		if err != nil || !info.IsDir() {
			visit(name, err)
		}
	})
}

// WalkAll is Walk that also visits each folder, before it reads it.
func WalkAll(fsys fs.FS, visit func(name string, info fs.FileInfo, err error)) {
	walk(fsys, ".", nil, visit)
}

func walk(fsys fs.FS, name string, above []fs.FileInfo, visit func(string, fs.FileInfo, error)) {
	info, err := fs.Stat(fsys, name)
	switch {
	case err != nil || !info.IsDir():
		visit(name, info, err)
		return
	case slices.ContainsFunc(above, func(parent fs.FileInfo) bool { return os.SameFile(parent, info) }):
		return
	case len(above) > MaxDepth:
		visit(name, info, fmt.Errorf("folders are nested deeper than the limit of %d", MaxDepth))
		return
	}
	visit(name, info, nil)
	children, err := fs.ReadDir(fsys, name)
	if err != nil {
		visit(name, info, err)
	}
	for _, child := range children {
		if !Ignored(child.Name()) {
			walk(fsys, path.Join(name, child.Name()), append(above, info), visit)
		}
	}
}
