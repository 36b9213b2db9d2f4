package shard

import (
	"path/filepath"

	"moongate/host/diag"
	"moongate/host/internal/save/account"
	"moongate/host/internal/save/sqlitefile"
	"moongate/host/internal/save/store"
)

// openAccounts comes before the world's file is made, so a world without accounts has lost them.
func (s *Shard) openAccounts() error {
	if s.book == nil {
		return nil
	}
	path := filepath.Join(s.saves.folder, account.File)
	if !sqlitefile.Exists(path) && sqlitefile.Exists(filepath.Join(s.saves.folder, store.WorldFile)) {
		return diag.Problem{
			File: path, Message: "the accounts file is missing, so no player could log in to a saved character",
			Hint: "Put the file back, or use \"moongate restore\". To go on with no accounts, run \"moongate account add admin --role admin\".",
		}
	}
	s.book.Guard = s.saves.Guard
	return s.book.Open()
}

func (s *Shard) closeAccounts() {
	if s.book != nil {
		s.book.Close()
	}
}

// createAdmin is the last part of a start that can fail, so that a password which it makes up is always shown.
func (s *Shard) createAdmin() error {
	if s.book == nil {
		return nil
	}
	set, err := s.book.EnsureAdmin(s.opts.AdminPassword)
	if s.opts.AdminPassword == "" {
		s.greeting.AdminPassword = set
	} else if !account.FitsLoginBox(set) {
		s.log.Warn("Made the account admin. Its password works in the browser but not in ClassicUO, which sends up to 16 Western European characters.")
	}
	return err
}
