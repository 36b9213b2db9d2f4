package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"moongate/host/diag"
	"moongate/host/internal/cli/starter"
	"moongate/host/internal/shard"
	"moongate/host/pack"
)

func (p *program) packCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "pack", Short: "Make, list and zip content packs", Args: cobra.NoArgs}
	cmd.RunE = func(cmd *cobra.Command, _ []string) error { return cmd.Help() }
	list := &cobra.Command{Use: "list", Short: "List the packs in load order, and then those that are off", Args: cobra.NoArgs}
	asJSON := list.Flags().Bool("json", false, "print JSON")
	list.RunE = verb(func(context.Context, []string) error { return p.listPacks(*asJSON) })
	build := &cobra.Command{Use: "build NAME", Short: "Check a pack, and zip it", Args: cobra.ExactArgs(1)}
	out := build.Flags().StringP("out", "o", "", "the `file` to write (default NAME-VERSION.zip in the shard's folder)")
	build.RunE = verb(func(_ context.Context, args []string) error { return p.buildPack(args[0], *out) })
	cmd.AddCommand(list, build,
		&cobra.Command{Use: "new NAME", Short: "Write a pack with an item, a monster, a script and a test", Args: cobra.ExactArgs(1), RunE: verb(p.newPack)},
		&cobra.Command{Use: "schemas", Short: "Write this version's JSON Schemas to " + schemaFolder, Args: cobra.NoArgs, RunE: verb(p.writeSchemas)},
	)
	return cmd
}

func findPack(packs []*pack.Pack, name string) *pack.Pack {
	return (&pack.Content{Packs: packs}).Pack(name)
}

func (p *program) newPack(_ context.Context, args []string) error {
	name := args[0]
	files, err := starter.Pack(name)
	if err != nil {
		return usageError{err}
	}
	opts, err := p.headless()
	if err != nil {
		return err
	}
	// A content folder replaces all of the built-in one, so one with only this pack would break the shard.
	folder := filepath.Join(p.dir, "content", name)
	if _, err := os.Stat(filepath.Dir(folder)); err != nil {
		return diag.Problem{File: filepath.Dir(folder), Message: "this shard has no content folder", Hint: `Run "moongate init" first.`}
	}
	if _, err := os.Lstat(folder); err == nil {
		return diag.Problem{File: folder, Message: "already exists, so nothing was written"}
	}
	content, _ := shard.ReadPacks(opts) // mistakes in other packs are no reason to refuse
	if other := findPack(content.Found, name); other != nil {
		return diag.Problem{File: other.Dir, Message: fmt.Sprintf("this pack is already named %q, so nothing was written", name)}
	}
	// The manifest comes last, so that a running shard never loads half of the pack.
	for _, manifest := range []bool{false, true} {
		for file, data := range files {
			if (file == "pack.toml") == manifest {
				err = errors.Join(err, createFile(filepath.Join(folder, filepath.FromSlash(file)), data))
			}
		}
	}
	if err == nil {
		fmt.Fprintf(p.stdout, "Wrote %s. Run its tests with:\n  %s test content/%s/\n", folder, commandIn(p.dir), name)
	}
	return err
}

// packRow is one line of pack list.
type packRow struct {
	Name         string         `json:"name"`
	Version      string         `json:"version"`
	Path         string         `json:"path"`
	Off          string         `json:"off,omitempty"`
	Dependencies []string       `json:"dependencies,omitempty"`
	Settings     map[string]any `json:"settings,omitempty"`
}

func (p *program) listPacks(asJSON bool) error {
	opts, err := p.headless()
	if err != nil {
		return err
	}
	content, problems := shard.ReadPacks(opts)
	rows := []packRow{}
	off := slices.DeleteFunc(slices.Clone(content.Found), func(found *pack.Pack) bool { return found.Off == "" })
	for _, found := range slices.Concat(content.Packs, off) {
		rows = append(rows, packRow{found.Name, found.Version, found.Dir, found.Off, found.Dependencies, found.Settings})
	}
	if asJSON {
		err = p.printJSON(rows)
	} else {
		err = p.printPacks(rows)
	}
	if err == nil && problems.HasErrors() {
		return errors.New(`the packs have errors, which "moongate check" lists`)
	}
	return err
}

func (p *program) printPacks(rows []packRow) error {
	table := tabwriter.NewWriter(p.stdout, 0, 0, 2, ' ', 0)
	for _, row := range rows {
		state := "on"
		if row.Off != "" {
			state = "off: " + row.Off
		}
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\n", row.Name, row.Version, row.Path, state)
	}
	return table.Flush()
}

func (p *program) buildPack(name, out string) error {
	opts, err := p.headless()
	if err != nil {
		return err
	}
	content, problems := shard.ReadPacks(opts)
	found := findPack(slices.Concat(content.Packs, content.Found), name)
	if found == nil && !problems.HasErrors() {
		var names []string
		for _, other := range content.Found {
			names = append(names, other.Name)
		}
		return diag.Problem{Message: fmt.Sprintf("there is no pack named %q", name), Hint: diag.DidYouMean(name, names)}
	} else if found != nil {
		opts.EnablePacks = []string{found.Name}
		_, problems = shard.Check(opts)
	}
	if p.printProblems(problems); problems.HasErrors() {
		return errors.New("the shard does not load, so nothing was written")
	}
	data, err := found.Zip()
	if err != nil {
		return fmt.Errorf("%s: %w", found.Dir, err)
	}
	out = cmp.Or(out, filepath.Join(p.dir, found.Name+"-"+found.Version+".zip"))
	if err := os.WriteFile(out, data, 0o666); err != nil {
		return err
	}
	fmt.Fprintf(p.stdout, "Wrote %s. To install it, put it in a shard's content folder.\n", out)
	return nil
}

func (p *program) writeSchemas(context.Context, []string) error {
	opts, err := p.headless()
	if err != nil {
		return err
	}
	folder := filepath.Join(p.dir, filepath.FromSlash(schemaFolder))
	problems, err := p.writeParamFiles(p.dir, opts.Config)
	err = cmp.Or(err, os.MkdirAll(folder, 0o777))
	for name, data := range pack.Schemas() {
		err = cmp.Or(err, os.WriteFile(filepath.Join(folder, name), data, 0o666))
	}
	if err == nil {
		fmt.Fprintf(p.stdout, "Wrote the schemas to %s.\n", folder)
	}
	if p.printProblems(problems); err == nil && problems != nil {
		return errors.New("the game does not load, so the list of its params was left as it was")
	}
	return err
}
