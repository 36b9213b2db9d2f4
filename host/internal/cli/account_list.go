package cli

import (
	"context"
	"encoding/json"
	"fmt"
	"math"
	"text/tabwriter"
	"time"

	"github.com/spf13/cobra"

	"moongate/host/internal/save/account"
)

type listedAccount struct {
	Name    string       `json:"name"`
	Role    string       `json:"role"`
	Created time.Time    `json:"created"`
	Ban     *account.Ban `json:"ban"`
}

func (p *program) listCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "list", Short: "List the accounts", Args: cobra.NoArgs}
	asJSON := cmd.Flags().Bool("json", false, "print JSON")
	cmd.RunE = verb(func(context.Context, []string) error {
		return p.withAccounts(false, func(book *account.Book) error {
			all, err := book.List("", math.MaxInt)
			if err != nil {
				return err
			}
			if !*asJSON {
				return p.printAccounts(all)
			}
			listed := make([]listedAccount, len(all))
			for i, a := range all {
				listed[i] = listedAccount{Name: a.Name, Role: a.Role.String(), Created: a.Created, Ban: a.Ban}
			}
			return p.printJSON(listed)
		})
	})
	return cmd
}

func (p *program) printAccounts(all []account.Account) error {
	table := tabwriter.NewWriter(p.stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "NAME\tROLE\tCREATED\tSTATUS")
	for _, a := range all {
		status := "active"
		if a.Ban != nil {
			status = a.Ban.String()
		} else if a.Reserved() {
			status = "reserved: it owns characters, and has no password"
		}
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\n", a.Name, a.Role, a.Created.Format(time.DateOnly), status)
	}
	return table.Flush()
}

func (p *program) printJSON(value any) error {
	encoder := json.NewEncoder(p.stdout)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}
