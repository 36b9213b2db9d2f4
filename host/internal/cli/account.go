package cli

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"moongate/host/diag"
	"moongate/host/internal/save/account"
	"moongate/host/internal/save/sqlitefile"
	"moongate/host/internal/save/store"
	"moongate/host/world"
)

func (p *program) accountCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "account", Short: "Add, list, change and ban accounts", Args: cobra.NoArgs,
		Long: "Add, list, change and ban accounts, whether or not the shard is running.",
		RunE: func(*cobra.Command, []string) error {
			return errors.New("account needs one of add, list, password, role, ban and unban")
		},
	}
	cmd.AddCommand(p.addCommand(), p.listCommand(), p.passwordCommand(), p.roleCommand(), p.banCommand(), p.unbanCommand(), p.forgetWorldCommand())
	return cmd
}

func (p *program) addCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "add NAME", Short: "Make an account", Args: cobra.ExactArgs(1)}
	password := p.passwordFlag(cmd)
	roleName := cmd.Flags().String("role", world.RolePlayer.String(), "its `role`: "+strings.Join(world.RoleNames(), ", "))
	cmd.RunE = verb(func(ctx context.Context, args []string) error {
		role, err := parseRole(*roleName)
		if err != nil {
			return err
		}
		return p.withAccounts(true, func(book *account.Book) error {
			if a, err := book.Get(args[0]); err == nil && !a.Reserved() {
				return aboutAccount(args[0], account.ErrTaken) // before the password is asked for
			}
			text, err := password(ctx)
			if err != nil {
				return err
			}
			a, err := book.Add(args[0], text, role)
			if err == nil {
				fmt.Fprintf(p.stdout, "Added %s, with the role %s.\n", a.Name, role)
			}
			return aboutAccount(args[0], err)
		})
	})
	return cmd
}

func (p *program) passwordCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "password NAME", Short: "Set an account's password, and end its session", Args: cobra.ExactArgs(1)}
	password := p.passwordFlag(cmd)
	cmd.RunE = verb(func(ctx context.Context, args []string) error {
		return p.changeAccount(args[0], "has a new password", func(book *account.Book) error {
			text, err := password(ctx)
			if err != nil {
				return err
			}
			return book.SetPassword(args[0], text)
		})
	})
	return cmd
}

func (p *program) roleCommand() *cobra.Command {
	return &cobra.Command{
		Use: "role NAME " + strings.Join(world.RoleNames(), "|"), Short: "Set an account's role", Args: cobra.ExactArgs(2),
		RunE: verb(func(_ context.Context, args []string) error {
			role, err := parseRole(args[1])
			if err != nil {
				return err
			}
			return p.changeAccount(args[0], "has the role "+role.String(), func(book *account.Book) error { return book.SetRole(args[0], role) })
		}),
	}
}

func (p *program) banCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "ban NAME", Short: "End an account's session, and keep it out", Args: cobra.ExactArgs(1)}
	var ban account.Ban
	cmd.Flags().StringVar(&ban.Reason, "reason", "", "the `text` that the player is told")
	length := cmd.Flags().String("for", "", "a `time` such as 30m, 12h or 7d (default: for good)")
	cmd.RunE = verb(func(_ context.Context, args []string) error {
		if cmd.Flags().Changed("for") {
			d, err := parseLength(*length)
			if err != nil {
				return err
			}
			ban.Until = time.Now().Add(d)
		}
		return p.changeAccount(args[0], "is "+ban.String(), func(book *account.Book) error { return book.Ban(args[0], ban.Reason, ban.Until) })
	})
	return cmd
}

func (p *program) unbanCommand() *cobra.Command {
	return &cobra.Command{
		Use: "unban NAME", Short: "Lift an account's ban", Args: cobra.ExactArgs(1),
		RunE: verb(func(_ context.Context, args []string) error {
			return p.changeAccount(args[0], "may log in", func(book *account.Book) error { return book.Unban(args[0]) })
		}),
	}
}

func (p *program) forgetWorldCommand() *cobra.Command {
	return &cobra.Command{
		Use: "forget-world ID", Short: "Stop waiting for a world that has left the cluster for good", Args: cobra.ExactArgs(1),
		RunE: verb(func(_ context.Context, args []string) error {
			return p.withAccounts(false, func(book *account.Book) error {
				err := store.ForgetWorldNode(filepath.Join(p.dir, store.Folder, store.WorldFile), args[0])
				if err == nil {
					err = book.StopAwaiting(args[0])
				}
				if err == nil {
					fmt.Fprintf(p.stdout, "Neither new accounts nor backups wait for %s now.\n", args[0])
				}
				return err
			})
		}),
	}
}

// changeAccount changes an account that exists, and prints the outcome after its name.
func (p *program) changeAccount(name, outcome string, change func(*account.Book) error) error {
	return p.withAccounts(false, func(book *account.Book) error {
		a, err := book.Get(name)
		if err == nil {
			err = change(book)
		}
		if err == nil {
			fmt.Fprintf(p.stdout, "%s %s.\n", a.Name, strings.TrimSuffix(outcome, "."))
		}
		return aboutAccount(name, err)
	})
}

func (p *program) withAccounts(create bool, work func(*account.Book) error) error {
	save := p.save()
	if err := save.Ready(); err != nil {
		return err
	}
	if !save.HasAccounts() {
		return diag.Problem{
			File: p.dir, Message: "this is a world node, and its accounts are at the login node",
			Hint: "Run this command in the login node's folder. The change reaches every world.",
		}
	}
	path := filepath.Join(save.Folder, account.File)
	if !sqlitefile.Exists(path) {
		if !create {
			return diag.Problem{File: path, Message: "there are no accounts yet", Hint: "Start the shard once, or give its folder with --dir."}
		}
		unlock, err := store.Lock(save.Folder) // so that a shard that is starting does not make the file too
		if err != nil {
			return err
		}
		defer unlock()
	}
	book := account.NewBook(path, account.StandardCost(), time.Now)
	if err := book.Open(); err != nil {
		return err
	}
	defer book.Close()
	return work(book)
}

func aboutAccount(name string, err error) error {
	if errors.Is(err, account.ErrUnknown) || errors.Is(err, account.ErrTaken) || errors.Is(err, account.ErrBadName) {
		return fmt.Errorf("%q: %w", name, err)
	}
	return err
}

func parseRole(name string) (world.Role, error) {
	role, ok := world.ParseRole(name)
	if !ok {
		return role, usageError{fmt.Errorf("there is no role %q; the roles are %s", name, strings.Join(world.RoleNames(), ", "))}
	}
	return role, nil
}

// parseLength is time.ParseDuration with days.
func parseLength(text string) (time.Duration, error) {
	inHours := text
	if days, err := strconv.ParseUint(strings.TrimSuffix(text, "d"), 10, 16); err == nil && strings.HasSuffix(text, "d") {
		inHours = fmt.Sprintf("%dh", days*24)
	}
	d, err := time.ParseDuration(inHours)
	if err != nil || d < time.Second {
		return 0, usageError{fmt.Errorf("--for should be a time such as 30m, 12h or 7d, not %q", text)}
	}
	return d, nil
}
