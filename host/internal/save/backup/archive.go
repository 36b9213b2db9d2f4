package backup

import (
	"archive/zip"
	"compress/flate"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"moongate/host/diag"
	"moongate/host/internal/save/account"
)

// pack zips the databases in a folder, and reads the result back.
func pack(folder, path string) error {
	databases := databasesOf(folder)
	err := writeFile(path, func(file io.Writer) error {
		archive := zip.NewWriter(file)
		// A snapshot shares the processors with the game.
		archive.RegisterCompressor(zip.Deflate, func(w io.Writer) (io.WriteCloser, error) { return flate.NewWriter(w, flate.BestSpeed) })
		for _, d := range databases {
			header := &zip.FileHeader{Name: d.name, Method: zip.Deflate, Modified: time.Now()}
			header.SetMode(0o600)
			entry, err := archive.CreateHeader(header)
			if err != nil {
				return err
			}
			if err := copyOut(entry, os.DirFS(folder), d.name); err != nil {
				return err
			}
		}
		return archive.Close()
	})
	if err != nil {
		return err
	}
	return eachDatabase(path, func(fs.FS) []database { return databases }, func(archive fs.FS, name string) error { return copyOut(io.Discard, archive, name) })
}

// unpack writes an archive's databases to a folder. Whatever else it holds is ignored.
func unpack(path, folder string) error {
	all := func(archive fs.FS) []database { return append(allDatabases(), worldNodesIn(archive)...) }
	err := eachDatabase(path, all, func(archive fs.FS, name string) error {
		if _, err := fs.Stat(archive, name); name == account.File && errors.Is(err, fs.ErrNotExist) && !(Save{Folder: folder}).HasAccounts() {
			return nil // the world, which is out by now, says that it is a world node's
		}
		if err := os.MkdirAll(filepath.Dir(filepath.Join(folder, name)), 0o700); err != nil {
			return err
		}
		return writeFile(filepath.Join(folder, name), func(file io.Writer) error { return copyOut(file, archive, name) })
	})
	if err == nil {
		return nil
	}
	return diag.Problem{
		File: path, Message: fmt.Sprintf("cannot unpack this as a Moongate backup: %v", err),
		Hint: `"moongate restore" alone lists the backups and snapshots that there are.`,
	}
}

func eachDatabase(path string, list func(fs.FS) []database, visit func(archive fs.FS, name string) error) error {
	archive, err := zip.OpenReader(path)
	if err != nil {
		return err
	}
	defer archive.Close()
	for _, d := range list(archive) {
		if err := visit(archive, d.name); err != nil {
			return err
		}
	}
	return nil
}

// copyOut fails on a zip entry whose checksum is wrong.
func copyOut(to io.Writer, from fs.FS, name string) error {
	file, err := from.Open(name)
	if err != nil {
		return err
	}
	defer file.Close()
	_, err = io.Copy(to, file)
	return err
}

// writeFile makes a file for its owner's eyes only, since a save holds password hashes.
func writeFile(path string, fill func(io.Writer) error) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	return errors.Join(fill(file), file.Sync(), file.Close())
}
