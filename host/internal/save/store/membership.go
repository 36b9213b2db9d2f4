package store

import (
	"moongate/host/internal/save/sqlitefile"
)

// membershipVersion is the first format that records a world's place in a cluster.
const membershipVersion = 3

// Membership says whose a world's file is. It is in the file, and so in every copy of it.
type Membership struct {
	Lineage   string // random, and the same in all of the file's backups
	World     string // the id under which a cluster knows its characters; "" if it has never been in one
	WorldNode bool   // its accounts are at a login node
}

// ReadMembership gives the zero value if there is no file, or with an error. A shard may be running on the file.
func ReadMembership(path string) (m Membership, err error) {
	if !sqlitefile.Exists(path) {
		return m, nil
	}
	format := Format()
	db, version, err := format.OpenReadOnly(path, true) // a running shard always has a log beside its file
	if err != nil {
		return m, err
	}
	defer db.Close()
	query := "SELECT id, cluster_id, world_node FROM world"
	if version < membershipVersion {
		query = "SELECT id, '', 0 FROM world"
	}
	if err := db.QueryRow(query).Scan(&m.Lineage, &m.World, &m.WorldNode); err != nil {
		return Membership{}, format.Explain(path, err)
	}
	return m, nil
}

// SetMembership records the world's place in a cluster, before the world runs. It is on disk on return.
func (s *Saver) SetMembership(worldID string, worldNode bool) error {
	s.membership.World, s.membership.WorldNode = worldID, worldNode
	_, err := s.db.Exec(setMembership, worldID, worldNode)
	return Format().Explain(s.Path, err)
}

const setMembership = "UPDATE world SET cluster_id = ?, world_node = ?"

// Create makes the file of an empty world, which takes another's place in a cluster.
func Create(path, worldID string, worldNode bool) error {
	format := Format()
	if err := format.Prepare(path, true); err != nil {
		return err
	}
	db, err := format.Open(path, nil)
	if err != nil {
		return err
	}
	defer db.Close()
	_, err = db.Exec(setMembership, worldID, worldNode)
	return format.Explain(path, err)
}
