package pack

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"moongate/host/internal/load/textfile"
)

// The limits of a zipped pack.
const (
	maxZipSize    = 256 << 20 // bytes, both packed and unpacked
	maxZipEntries = 20_000
)

// openZip reads a zip into memory, so that the file can be replaced while its pack is in use.
// It returns the pack's files, and the folder in the zip that they are in.
func openZip(fsys fs.FS, name string) (files fs.FS, top string, err error) {
	info, err := fs.Stat(fsys, name)
	switch {
	case err != nil:
		return nil, "", err
	case !info.Mode().IsRegular():
		return nil, "", errors.New("this is not an ordinary file")
	case info.Size() > maxZipSize:
		return nil, "", fmt.Errorf("the zip is larger than the limit of %d MiB", maxZipSize>>20)
	}
	data, err := fs.ReadFile(fsys, name)
	if err != nil {
		return nil, "", err
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return nil, "", fmt.Errorf("the zip is damaged or incomplete (%w)", err)
	}
	if err := checkZip(archive.File); err != nil {
		return nil, "", err
	}
	// Zipping a folder, rather than what is in it, is what most people do.
	children, _ := fs.ReadDir(archive, ".")
	children = slices.DeleteFunc(children, func(child fs.DirEntry) bool { return textfile.Ignored(child.Name()) })
	if top = "."; len(children) == 1 && children[0].IsDir() {
		top = children[0].Name()
	}
	files, err = fs.Sub(archive, top)
	return files, top, err
}

// checkZip can trust the sizes in the headers, since the reader refuses an entry that outgrows its own.
func checkZip(entries []*zip.File) error {
	if len(entries) > maxZipEntries {
		return fmt.Errorf("the zip has more than the limit of %d entries", maxZipEntries)
	}
	var total uint64
	seen := map[string]bool{}
	for _, f := range entries {
		f.Name = strings.ReplaceAll(f.Name, `\`, "/")
		name := strings.TrimSuffix(strings.TrimPrefix(f.Name, "./"), "/")
		total += min(f.UncompressedSize64, maxZipSize+1)
		switch {
		case f.Name == "./":
		case !utf8.ValidString(name):
			return fmt.Errorf("the name of the entry %.100q is not UTF-8; unpack the zip, and make it again with `moongate pack build`", f.Name)
		case !fs.ValidPath(name) || len(name) > 1 && name[1] == ':':
			return fmt.Errorf("the entry %.100q leads outside the pack", f.Name)
		case strings.Count(name, "/") > textfile.MaxDepth:
			return fmt.Errorf("the entry %.100q is nested deeper than the limit of %d", f.Name, textfile.MaxDepth)
		case f.Mode()&fs.ModeSymlink != 0:
			return fmt.Errorf("the entry %.100q is a link, which a zipped pack may not have", f.Name)
		case f.Flags&1 != 0:
			return errors.New("the zip has a password; make it again without one")
		case seen[name]:
			return fmt.Errorf("the zip has two entries named %.100q", name)
		case total > maxZipSize:
			return fmt.Errorf("the zip unpacks to more than the limit of %d MiB", maxZipSize>>20)
		}
		seen[name] = true
	}
	return nil
}

// Zip packs the pack's files, less hidden ones and backups. The same files always give the same bytes.
func (p *Pack) Zip() ([]byte, error) {
	var out bytes.Buffer
	var failed error
	archive := zip.NewWriter(&out)
	textfile.Walk(p.FS, func(name string, err error) {
		if err == nil {
			err = addToZip(archive, p.FS, name)
		}
		failed = errors.Join(failed, err)
	})
	if err := errors.Join(failed, archive.Close()); err != nil {
		return nil, err
	}
	made, err := zip.NewReader(bytes.NewReader(out.Bytes()), int64(out.Len()))
	if err != nil {
		return nil, err
	}
	return out.Bytes(), checkZip(made.File)
}

func addToZip(archive *zip.Writer, fsys fs.FS, name string) error {
	if info, err := fs.Stat(fsys, name); err != nil || !info.Mode().IsRegular() || info.Size() > maxZipSize {
		return fmt.Errorf("%s is not an ordinary file of at most %d MiB", name, maxZipSize>>20)
	}
	from, err := fsys.Open(name)
	if err != nil {
		return err
	}
	defer from.Close()
	to, err := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)})
	if err == nil {
		_, err = io.Copy(to, from)
	}
	return err
}
