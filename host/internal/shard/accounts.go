package shard

import (
	"crypto/rand"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"moongate/host/diag"
	"moongate/host/internal/account"
	"moongate/host/internal/intent"
	"moongate/host/internal/store"
	"moongate/host/internal/store/sqlitefile"
	"moongate/host/world"
)

const adminName = "admin"

// openAccounts comes before the world's file is made, so a world without accounts has lost them.
func (s *Shard) openAccounts() error {
	path := filepath.Join(s.saves.folder, account.File)
	if !sqlitefile.Exists(path) && sqlitefile.Exists(filepath.Join(s.saves.folder, store.WorldFile)) {
		return diag.Problem{
			File: path, Message: "the accounts file is missing, so anyone could take a saved character by logging in with its account's name",
			Hint: "Put the file back, or use \"moongate restore\". To go on with no accounts, run \"moongate account add admin --role admin\".",
		}
	}
	return s.accounts.Open()
}

// createAdmin is the last part of a start that can fail, so that a password which it makes up is always shown.
func (s *Shard) createAdmin() error {
	if _, err := s.accounts.Get(adminName); !errors.Is(err, account.ErrUnknown) {
		return err
	}
	password := s.opts.AdminPassword
	if password == "" {
		// ClassicUO's password box takes 16 characters.
		password = strings.ToLower(rand.Text()[:16])
		s.greeting.AdminPassword = password
	}
	if _, err := s.accounts.Add(adminName, password, world.RoleAdmin); err != nil {
		return fmt.Errorf("cannot make the admin account: %w", err)
	}
	return nil
}

func (s *Shard) accountChanged(who intent.Identity, farewell string) { s.intents.Revise(who, farewell) }
