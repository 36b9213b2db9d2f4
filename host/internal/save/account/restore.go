package account

import (
	"errors"

	"moongate/host/internal/save/sqlitefile"
)

// PrepareRestored readies a backup's accounts file for use, as the file that knows no world's names yet.
func PrepareRestored(path string) error { return edit(path, "DELETE FROM worlds") }

// KeepCurrent puts today's accounts into a backup's file, which keeps only those that today's file has lost.
// If the backup is another shard's, a name that was registered in both belongs to the owner of the backup's characters.
func KeepCurrent(path, current string, sameShard bool) error {
	format, scratch := Format(), path+".current"
	db, _, err := format.OpenReadOnly(current, false)
	if err != nil {
		return err
	}
	if err := errors.Join(sqlitefile.Copy(db, scratch), db.Close()); err != nil {
		return format.Explain(current, err)
	}
	if err := format.Prepare(scratch, true); err != nil {
		return err
	}
	return edit(path, `ATTACH ?1 AS today;
		DELETE FROM main.worlds;
		INSERT INTO main.worlds SELECT * FROM today.worlds;
		REPLACE INTO main.accounts SELECT * FROM today.accounts AS new WHERE NOT EXISTS (
			SELECT 1 FROM main.accounts AS old WHERE old.key = new.key AND old.hash != ''
			AND (new.hash = '' OR NOT ?2 AND old.created_at != new.created_at))`, scratch, sameShard)
}

func edit(path, statements string, args ...any) error {
	if err := Format().Prepare(path, true); err != nil {
		return err
	}
	db, err := sqlitefile.OpenWritable(path)
	if err == nil {
		_, err = db.Exec(statements, args...)
		err = errors.Join(err, db.Close())
	}
	return Format().Explain(path, err)
}
