package store

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"moongate/host/internal/save/sqlitefile"
)

// ReadWorldNodes lists the worlds that have joined a login node. A shard may be running on its file.
func ReadWorldNodes(path string) (ids []string, err error) {
	format := Format()
	db, version, err := format.OpenReadOnly(path, true)
	if err != nil {
		return nil, err
	}
	defer db.Close()
	if version <= membershipVersion {
		return nil, nil
	}
	var id string
	err = each(db, "SELECT id FROM cluster_worlds ORDER BY id", []any{&id}, func() error {
		ids = append(ids, id)
		return nil
	})
	return ids, format.Explain(path, err)
}

// AddWorldNode records that a world has joined this login node. Any goroutine may call it.
func (s *Saver) AddWorldNode(id string) error {
	_, err := s.db.Exec("INSERT INTO cluster_worlds VALUES (?) ON CONFLICT DO NOTHING", id)
	return Format().Explain(s.Path, err)
}

// ForgetWorldNode undoes AddWorldNode. A shard may be running on the file, since it keeps no copy of the list.
func ForgetWorldNode(path, id string) error {
	if ids, err := ReadWorldNodes(path); err != nil {
		return err
	} else if !slices.Contains(ids, id) {
		return fmt.Errorf("no world %q has joined this login node, whose worlds are: %s", id, cmp.Or(strings.Join(ids, ", "), "none"))
	}
	db, err := sqlitefile.OpenWritable(path)
	if err == nil {
		_, err = db.Exec("DELETE FROM cluster_worlds WHERE id = ?", id)
		err = errors.Join(err, db.Close())
	}
	return Format().Explain(path, err)
}
