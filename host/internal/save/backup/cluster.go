package backup

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"moongate/host/internal/save/account"
	"moongate/host/internal/save/mailbox"
	"moongate/host/internal/save/sqlitefile"
	"moongate/host/internal/save/store"
)

// ClusterVerb asks a running login node to copy all its worlds. The answer names a draft in the save folder, for the asker to remove.
const ClusterVerb = "cluster backup"

const worldsFolder = "worlds"

// WorldEntry is the path of a world node's file in a login node's backup.
func WorldEntry(id string) string { return worldsFolder + "/" + id + "/" + store.WorldFile }

// worldNodesIn lists the world nodes' files that a backup or its draft holds.
func worldNodesIn(files fs.FS) (found []database) {
	names, _ := fs.Glob(files, WorldEntry("*")) // the pattern is sound
	for _, name := range names {
		found = append(found, database{name, store.Format()})
	}
	return found
}

// ServeCluster answers ClusterVerb.
func (s Save) ServeCluster(string) (string, error) {
	draft, err := newDraft(s.Folder)
	if err == nil {
		if err = s.gather(draft); err != nil {
			_ = os.RemoveAll(draft) // or else the next start does
		}
	}
	return filepath.Base(draft), err
}

// gather fills a draft with the save, and on a running login node with those of the world nodes too.
func (s Save) gather(draft string) error {
	copyOwn := func() error { return copyDatabases(s.Folder, draft) }
	nodes := s.worldNodes()
	var err error
	switch {
	case s.Cut != nil:
		err = s.Cut(draft, copyOwn)
	case len(nodes) > 0:
		if err = s.askLoginNode(draft); errors.Is(err, mailbox.ErrNoShard) {
			err = copyOwn()
		}
	default:
		return copyOwn()
	}
	for _, id := range nodes {
		if err == nil && s.Warn != nil && !sqlitefile.Exists(filepath.Join(draft, WorldEntry(id))) {
			s.Warn(fmt.Sprintf("This copy does not hold the world %q. A world is copied only while it and the login node are running and can save. "+
				`If it is gone for good, run "moongate account forget-world %[1]s".`, id))
		}
	}
	return err
}

// askLoginNode has the shard write in its own folder, since it may not be able to reach the one that the command was given.
func (s Save) askLoginNode(draft string) error {
	name, err := mailbox.Ask(s.Folder, ClusterVerb, "")
	if err != nil {
		return err
	}
	theirs := filepath.Join(s.Folder, name)
	defer os.RemoveAll(theirs)
	return cannotWrite(draft, os.CopyFS(draft, os.DirFS(theirs)))
}

// worldNodes is empty for a world that is missing or damaged, which those who go on to read it report.
func (s Save) worldNodes() []string {
	ids, _ := store.ReadWorldNodes(filepath.Join(s.Folder, store.WorldFile))
	return ids
}

// pickWorld leaves one world in an unpacked backup: the world node of that id if it holds it, or else the one that made it.
func pickWorld(draft, id string) error {
	if node := filepath.Join(draft, WorldEntry(id)); id != "" && sqlitefile.Exists(node) {
		if err := errors.Join(os.Rename(node, filepath.Join(draft, store.WorldFile)), os.Remove(filepath.Join(draft, account.File))); err != nil {
			return err
		}
	}
	return os.RemoveAll(filepath.Join(draft, worldsFolder))
}
