package shard

import (
	"crypto/rand"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"moongate/host/diag"
	"moongate/host/internal/save/account"
	"moongate/host/internal/save/sqlitefile"
	"moongate/host/internal/save/store"
	"moongate/host/world"
)

const adminName = "admin"

// openAccounts comes before the world's file is made, so a world without accounts has lost them.
func (s *Shard) openAccounts() error {
	if s.book == nil {
		return nil
	}
	path := filepath.Join(s.saves.folder, account.File)
	if !sqlitefile.Exists(path) && sqlitefile.Exists(filepath.Join(s.saves.folder, store.WorldFile)) {
		return diag.Problem{
			File: path, Message: "the accounts file is missing, so anyone could take a saved character by logging in with its account's name",
			Hint: "Put the file back, or use \"moongate restore\". To go on with no accounts, run \"moongate account add admin --role admin\".",
		}
	}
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
	if _, err := s.book.Get(adminName); !errors.Is(err, account.ErrUnknown) {
		return err
	}
	password := s.opts.AdminPassword
	if password == "" {
		// ClassicUO's password box takes 16 characters.
		password = strings.ToLower(rand.Text()[:16])
		s.greeting.AdminPassword = password
	}
	if _, err := s.book.Add(adminName, password, world.RoleAdmin); err != nil {
		return fmt.Errorf("cannot make the admin account: %w", err)
	}
	return nil
}
