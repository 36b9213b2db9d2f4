package debugger

import (
	"errors"
	"os"
	"path"
	"path/filepath"
	"slices"

	"github.com/google/go-dap"

	"moongate/host/internal/load/textfile"
	"moongate/host/script"
)

var errOutside = errors.New("this is not a Lua file in the shard's folder")

// open gives the name that scripts have for an editor's file, and its text.
func (s *session) open(source dap.Source) (name, text string, err error) {
	if source.SourceReference > 0 {
		body, err := s.sourceText(source.SourceReference)
		return source.Name, body.Content, err
	}
	// Folders are compared and not their names, which links and the case of a drive letter make differ.
	shard, _ := os.Stat(s.server.dir)
	for root := filepath.Clean(source.Path); root != filepath.Dir(root) && textfile.HasExt(source.Path, ".lua"); {
		root = filepath.Dir(root)
		if folder, err := os.Stat(root); err == nil && os.SameFile(folder, shard) {
			s.root.Store(&root)
			name, _ = filepath.Rel(root, source.Path)
			name = filepath.ToSlash(name)
			text, err = textfile.Read(os.DirFS(root), name)
			return name, text, err
		}
	}
	return "", "", errOutside
}

func (s *session) onDisk(name string) *dap.Source {
	return &dap.Source{Name: path.Base(name), Path: filepath.Join(*s.root.Load(), filepath.FromSlash(name))}
}

// source is a file on disk only if that is what is running. Code that is built in, zipped or edited since is sent to the editor.
func (s *session) source(at script.Stop, name string) *dap.Source {
	running := at.Text(name)
	if running == "" {
		return nil
	} else if text, _ := textfile.Read(os.DirFS(s.server.dir), name); text == running {
		return s.onDisk(name)
	}
	sources := *s.sources.Load()
	if !slices.Contains(sources, running) {
		longer := append(slices.Clone(sources), running)
		s.sources.Store(&longer)
	}
	return &dap.Source{Name: name, Origin: "as it was loaded", SourceReference: slices.Index(*s.sources.Load(), running) + 1}
}

func (s *session) sourceText(reference int) (body dap.SourceResponseBody, err error) {
	sources := *s.sources.Load()
	if reference < 1 || reference > len(sources) {
		return body, errors.New("that source is from an earlier session")
	}
	return dap.SourceResponseBody{Content: sources[reference-1], MimeType: "text/x-lua"}, nil
}
