package backup

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"moongate/host/diag"
	"moongate/host/internal/save/account"
	"moongate/host/internal/save/sqlitefile"
	"moongate/host/internal/save/store"
)

// RestoreOptions say how much goes back in time.
type RestoreOptions struct {
	// With are the saves of other worlds, which are restored from the same copy.
	With []Save
	// Accounts takes the copy's accounts in place of today's.
	Accounts bool
	// Force goes on though characters have crossed between worlds since the copy.
	Force bool
}

// Restored says what became of one save.
type Restored struct {
	Folder string
	// Kept is the folder where the old files are, or "" if there were none.
	Kept string
	// Accounts is a sentence about them, or "" for a world node.
	Accounts string
}

// staged is a save whose new files are ready beside it.
type staged struct {
	Save
	draft    Save
	accounts string
}

// Restore replaces saves with a backup, a snapshot, or a folder that holds a save. None changes until all are ready.
func (s Save) Restore(from string, now time.Time, o RestoreOptions) (done []Restored, err error) {
	info, err := os.Stat(from)
	if err != nil {
		return nil, diag.Problem{
			File: from, Message: fmt.Sprintf("cannot restore this: %v", errors.Unwrap(err)),
			Hint: `"moongate restore" alone lists the backups and snapshots that there are.`,
		}
	}
	const unchanged = "%w\nNothing was restored, and the save is as it was"
	var all []*staged
	for _, save := range append([]Save{s}, o.With...) {
		unlock, err := store.Lock(save.Folder)
		if err != nil {
			return nil, err
		}
		defer unlock()
		if _, err := save.Resume(now); err != nil {
			return nil, err
		}
		save.removeDrafts(save.Folder)
		draft, err := newDraft(save.Folder)
		if err != nil {
			return nil, cannotWrite(save.Folder, err)
		}
		defer os.RemoveAll(draft)
		one := &staged{Save: save, draft: Save{Folder: draft}}
		if err := one.fill(from, info.IsDir(), o); err != nil {
			return nil, fmt.Errorf(unchanged, err)
		}
		all = append(all, one)
	}
	if !o.Force {
		if err := checkCrossings(all); err != nil {
			return nil, fmt.Errorf(unchanged, err)
		}
	}
	// All are decided before any is carried out, so that only a kill between two renames can part them.
	for _, one := range all {
		if err := sqlitefile.Move(one.draft.Folder, filepath.Join(one.Folder, restoringFolder)); err != nil {
			return nil, cannotWrite(one.Folder, err)
		}
	}
	for _, one := range all {
		kept, err := one.Resume(now)
		if err != nil {
			return done, err
		}
		done = append(done, Restored{Folder: one.Folder, Kept: kept, Accounts: one.accounts})
	}
	return done, nil
}

func (s *staged) fill(from string, isFolder bool, o RestoreOptions) error {
	fill, draft := unpack, s.draft.Folder
	if isFolder {
		fill = copyDatabases
	}
	if err := fill(from, draft); err != nil {
		return err
	}
	if err := pickWorld(draft, cmp.Or(s.membership().World, s.WorldID)); err != nil {
		return cannotWrite(s.Folder, err)
	}
	if err := s.verify(draft, from); err != nil {
		return err
	}
	if err := s.accepts(s.draft, from); err != nil {
		return err
	}
	if err := s.chooseAccounts(o.Accounts); err != nil {
		return err
	}
	return cannotWrite(s.Folder, os.Mkdir(filepath.Join(draft, outgoingFolder), 0o700))
}

// chooseAccounts keeps today's if they are sound, so that a restore undoes no ban and no change of password.
func (s *staged) chooseAccounts(fromCopy bool) error {
	if !s.draft.holdsAccountsFile() {
		return nil
	}
	copied, current := filepath.Join(s.draft.Folder, account.File), filepath.Join(s.Folder, account.File)
	s.accounts = "The accounts are those of the copy, so repeat any later bans and changes of password."
	if !fromCopy && s.holdsAccountsFile() {
		_, unsound := account.Check(current)
		if unsound == nil {
			s.accounts = "Today's accounts, passwords and bans were kept."
			return account.KeepCurrent(copied, current, s.membership().Lineage == s.draft.membership().Lineage)
		}
		s.accounts = fmt.Sprintf("Today's accounts could not be kept, since %s. %s", diag.ListOf(unsound)[0].Message, s.accounts)
	}
	return account.PrepareRestored(copied)
}
