// Package store keeps a world in a SQLite file: it loads it, and commits snapshots of what changed off the tick.
package store

import "moongate/host/internal/save/sqlitefile"

// Format is that of a world's file. To change it, add a step and a fixture in tests/testdata/saves.
func Format() sqlitefile.Format {
	return sqlitefile.Format{Name: "world save", ID: 0x4D475731, Steps: []sqlitefile.Step{
		sqlitefile.Script(version1), sqlitefile.Script(version2), sqlitefile.Script(version3), sqlitefile.Script(version4),
	}}
}

// The comments inside are stored with the schema, for owners who read it with sqlite3.
const version1 = `
CREATE TABLE world (
  id          TEXT NOT NULL,    -- random, and the same in all of this world's backups
  tick        INTEGER NOT NULL, -- the clock, in tenths of a second
  saved_at    INTEGER NOT NULL, -- Unix milliseconds
  last_item   INTEGER NOT NULL,
  last_mobile INTEGER NOT NULL,
  last_timer  INTEGER NOT NULL
) STRICT;
INSERT INTO world VALUES (lower(hex(randomblob(16))), 0, 0, 0, 0, 0);

CREATE TABLE templates (
  id   INTEGER PRIMARY KEY,
  type TEXT NOT NULL, -- item or mobile
  name TEXT NOT NULL, -- its id in the packs
  look TEXT NOT NULL, -- JSON: enough to show its entities if the pack goes
  UNIQUE (type, name)
) STRICT;

CREATE TABLE items (
  serial   INTEGER PRIMARY KEY,
  template INTEGER NOT NULL,
  parent   INTEGER NOT NULL, -- a container, a mobile, or 0 for the ground
  layer    INTEGER NOT NULL, -- on a mobile; 0 there is its cursor
  x INTEGER NOT NULL, y INTEGER NOT NULL, z INTEGER NOT NULL, map INTEGER NOT NULL,
  amount   INTEGER NOT NULL,
  graphic  INTEGER NOT NULL, -- 0 follows the template
  hue      INTEGER NOT NULL,
  flags    INTEGER NOT NULL, -- 1 invisible, 2 immovable, 4 movable, 8 has its own hue
  name     TEXT,
  fixture  TEXT,             -- the id of the content that placed it
  vars     TEXT              -- JSON
) STRICT;

CREATE TABLE mobiles (
  serial    INTEGER PRIMARY KEY,
  template  INTEGER NOT NULL,
  x INTEGER NOT NULL, y INTEGER NOT NULL, z INTEGER NOT NULL, map INTEGER NOT NULL,
  home_x INTEGER NOT NULL, home_y INTEGER NOT NULL, home_z INTEGER NOT NULL, home_map INTEGER NOT NULL,
  facing    INTEGER NOT NULL,
  body      INTEGER NOT NULL,
  hue       INTEGER NOT NULL,
  flags     INTEGER NOT NULL, -- 1 female, 2 hidden, 4 frozen, 8 war mode
  name      TEXT,
  stats     TEXT,             -- JSON: those that differ from the template's
  vars      TEXT,
  account   TEXT,             -- a character's owner
  character TEXT              -- a character's id, unique across worlds
) STRICT;

CREATE TABLE account_vars (name TEXT PRIMARY KEY, role TEXT NOT NULL, vars TEXT) STRICT;

CREATE TABLE packs (
  name    TEXT PRIMARY KEY, -- '' is the shard's own lua folder
  version TEXT NOT NULL,    -- the one that its data was last migrated to
  vars    TEXT
) STRICT;

CREATE TABLE timers (
  id      INTEGER PRIMARY KEY,
  handler TEXT NOT NULL,
  key     TEXT NOT NULL,
  due     INTEGER NOT NULL, -- a tick
  period  INTEGER NOT NULL, -- ticks; 0 for once
  args    TEXT
) STRICT;

CREATE TABLE ledger (
  id       INTEGER PRIMARY KEY,
  time     INTEGER NOT NULL, -- Unix seconds
  item     INTEGER NOT NULL,
  template INTEGER NOT NULL,
  action   TEXT NOT NULL,
  amount   INTEGER NOT NULL,
  other    INTEGER NOT NULL, -- the other stack of a split or merge
  source   TEXT NOT NULL,    -- who or what had it before
  holder   TEXT NOT NULL,    -- and after
  player   TEXT NOT NULL,    -- whose action it was
  script   TEXT NOT NULL     -- the file and line that did it
) STRICT;
CREATE INDEX ledger_by_item ON ledger (item);

CREATE VIEW item_list AS
  SELECT serial, templates.name AS template, amount, parent, layer, x, y, z, map, items.name, vars
  FROM items JOIN templates ON templates.id = items.template;
CREATE VIEW mobile_list AS
  SELECT serial, templates.name AS template, mobiles.name, account, character, x, y, z, map, stats, vars
  FROM mobiles JOIN templates ON templates.id = mobiles.template;
`

const version2 = `
CREATE TABLE spawners (
  number  INTEGER PRIMARY KEY, -- what its items and mobiles have as their spawner
  id      TEXT NOT NULL,       -- its id in the packs
  due     INTEGER NOT NULL,    -- the tick of its next spawn, or 0
  filling INTEGER NOT NULL,    -- 1 while it makes all that it lacks without waiting
  stamp   TEXT NOT NULL        -- tells whether it has been edited
) STRICT;
ALTER TABLE items ADD COLUMN spawner INTEGER NOT NULL DEFAULT 0;
ALTER TABLE mobiles ADD COLUMN spawner INTEGER NOT NULL DEFAULT 0;
`

const version3 = `
ALTER TABLE world ADD COLUMN cluster_id TEXT NOT NULL DEFAULT '' /* cluster.world, once it has run in a cluster */;
ALTER TABLE world ADD COLUMN world_node INTEGER NOT NULL DEFAULT 0 /* 1 if its accounts are at a login node */;

CREATE TABLE passages ( -- each character's last move to or from this world
  character TEXT PRIMARY KEY,
  account   TEXT NOT NULL,
  epoch     INTEGER NOT NULL, -- rises by one with each move
  world     TEXT NOT NULL,    -- where it went; '' if it was deleted
  parcel    BLOB              -- gzipped JSON: the character as it left, if it was from here
) STRICT;

CREATE TABLE whereabouts ( -- on the login node, each character's last move between any two worlds
  character TEXT PRIMARY KEY,
  account   TEXT NOT NULL,
  epoch     INTEGER NOT NULL,
  world     TEXT NOT NULL,
  revision  INTEGER NOT NULL UNIQUE, -- highest on the row that was changed last
  parcel    BLOB
) STRICT;
`

const version4 = `
ALTER TABLE items ADD COLUMN params TEXT /* JSON: those that it has in place of its template's */;
ALTER TABLE mobiles ADD COLUMN params TEXT;
ALTER TABLE items ADD COLUMN decays INTEGER NOT NULL DEFAULT 0 /* the tick at which it is deleted, or 0 */;
ALTER TABLE mobiles ADD COLUMN ties TEXT /* JSON: its teams, marks, prefix and suffix, and whom it is revealed to */;
ALTER TABLE mobiles ADD COLUMN instructions TEXT /* JSON: the master, temperament, backend, brain, order and flags that scripts gave it */;

CREATE TABLE crossings ( -- each character's last departure for each other world, and its last arrival from there
  character TEXT NOT NULL,
  world     TEXT NOT NULL,    -- the other one; '' if an older format did not record it
  departed  INTEGER NOT NULL, -- 0 for an arrival
  epoch     INTEGER NOT NULL,
  time      INTEGER NOT NULL, -- Unix milliseconds
  account   TEXT NOT NULL,
  name      TEXT NOT NULL,
  goods     TEXT NOT NULL,    -- what it carried, in words
  PRIMARY KEY (character, world, departed)
) STRICT;
INSERT INTO crossings ` + crossingsOfVersion3 + `;

ALTER TABLE ledger ADD COLUMN tick INTEGER NOT NULL DEFAULT 0 /* the world's clock, by which entries grow old */;
UPDATE ledger SET tick = (SELECT world.tick - max(saved_at / 1000 - time, 0) * 10 FROM world);

ALTER TABLE passages RENAME TO transfers;
ALTER TABLE transfers ADD COLUMN tags TEXT NOT NULL DEFAULT 'null' /* JSON: by serial, what other worlds know each thing as */;

CREATE TABLE cluster_worlds (id TEXT PRIMARY KEY /* on the login node, each world node that has joined */) STRICT;

CREATE TABLE notes ( -- what one load of the packs leaves for the next, such as the migrations that have run
  kind TEXT NOT NULL,
  key  TEXT NOT NULL,
  text TEXT NOT NULL,
  PRIMARY KEY (kind, key)
) STRICT, WITHOUT ROWID;
`
