package cli

import (
	"context"
	"fmt"
	"path/filepath"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"moongate/host/internal/load/importer"
	"moongate/host/internal/load/reload"
)

func (p *program) importCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "import PATH --pack NAME", Short: "Turn another server's data files into a pack", Args: cobra.ExactArgs(1),
		Long: "Turn a file, or a folder of files, from ModernUO or an earlier Moongate into the pack content/NAME.\nRun it again to bring the pack up to date.",
	}
	name := cmd.Flags().String("pack", "", "the `name` of the pack to write")
	asJSON := cmd.Flags().Bool("json", false, "print JSON")
	cmd.RunE = verb(func(ctx context.Context, args []string) error {
		if *name == "" {
			return usageError{fmt.Errorf("name the pack to write, as in: moongate import %s --pack imported", shellWord(args[0]))}
		} else if err := importer.CheckName(*name); err != nil {
			return usageError{err}
		}
		report, err := importer.Import(ctx, importer.Options{
			Source: args[0], Pack: *name, Content: filepath.Join(p.dir, "content"), Builtin: p.Content, Progress: p.importProgress(),
		})
		if !*asJSON {
			p.printImport(report, err == nil || len(report.Changed) > 0)
		} else if err := p.printJSON(struct {
			OK bool `json:"ok"`
			*importer.Report
		}{err == nil, report}); err != nil {
			return err
		}
		return err
	})
	return cmd
}

// importProgress says nothing about quick work.
func (p *program) importProgress() func(step string, done, total int) {
	const interval = 250 * time.Millisecond
	last := time.Now()
	return func(step string, done, total int) {
		if time.Since(last) < interval && (done > 0 || total < 20) {
			return
		}
		if last = time.Now(); total > 1 {
			fmt.Fprintf(p.stderr, "%s file %d of %d\n", step, done+1, total)
		} else {
			fmt.Fprintf(p.stderr, "%s the pack\n", step)
		}
	}
}

func (p *program) printImport(r *importer.Report, written bool) {
	p.printProblems(r.Problems)
	for _, file := range r.Unrecognised {
		fmt.Fprintf(p.stdout, "%s: not in a format that can be imported\n", file)
	}
	if !written {
		return
	}
	if len(r.Unresolved) > 0 {
		fmt.Fprintln(p.stdout, "Nothing defines these names:")
	}
	for _, u := range r.Unresolved {
		fmt.Fprintf(p.stdout, "  %s %s (%s, the first at %s:%d)\n", u.Kind, u.Name, reload.Describe(map[string]int{"use": u.Uses}), u.File, u.Line)
	}
	read := map[string]int{}
	for noun, n := range r.Read {
		if n > 0 && noun != "spawn_entries" {
			read[strings.ReplaceAll(strings.TrimSuffix(noun, "s"), "_", " ")] = n
		}
	}
	fmt.Fprintf(p.stdout, "Read %s.\n%d left out, %d unresolved.\n", reload.Describe(read), r.Skipped, len(r.Unresolved))
	if len(r.Changed) == 0 {
		fmt.Fprintf(p.stdout, "%s is up to date.\n", r.Folder)
	} else {
		fmt.Fprintf(p.stdout, "Changed %s in %s.\n", reload.Describe(map[string]int{"file": len(r.Changed)}), r.Folder)
	}
	places := r.Read["spawners"] + r.Read["decorations"] + r.Read["teleporters"] + r.Read["regions"] + r.Read["locations"]
	if c, err := p.config(); err == nil && c.UO.Directory == "" && places > 0 {
		fmt.Fprintln(p.stdout, "Its places are on an Ultima Online client's maps. Set uo.directory in moongate.toml to play on those.")
	}
}
