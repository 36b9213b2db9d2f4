package cli

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"moongate/host/diag"
	"moongate/host/internal/load/config"
	"moongate/host/internal/load/importer"
	"moongate/host/internal/load/reload"
	"moongate/host/internal/load/terrain"
)

func (p *program) importCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "import PATH --pack NAME", Short: "Turn another server's data files into a pack", Args: cobra.ExactArgs(1),
		Long: "Turn a checkout of ModernUO, ServUO or RunUO, or some of its files, or an earlier Moongate's, into the pack content/NAME.\nRun it again to bring the pack up to date.",
	}
	name := cmd.Flags().String("pack", "", "the `name` of the pack to write")
	client := cmd.Flags().String("client", "", "your Ultima Online client's `folder`, which becomes uo.directory in moongate.toml")
	era := cmd.Flags().String("expansion", "", "the `era` to import, in place of the server's own: "+importer.Expansions)
	all := cmd.Flags().Bool("all", false, "list every warning, name and file")
	asJSON := cmd.Flags().Bool("json", false, "print JSON")
	cmd.RunE = verb(func(ctx context.Context, args []string) error {
		if *name == "" {
			return usageError{fmt.Errorf("name the pack to write, as in: moongate import %s --pack imported", shellWord(args[0]))}
		} else if err := cmp.Or(importer.CheckName(*name), importer.CheckExpansion(*era)); err != nil {
			return usageError{err}
		}
		if *client != "" {
			if _, err := terrain.LoadClient(*client); err != nil {
				return err
			} else if err := config.SetClient(p.dir, *client); err != nil {
				return err
			}
		}
		c, err := p.config()
		if err != nil {
			return err
		}
		report, err := importer.Import(ctx, importer.Options{
			Source: args[0], Pack: *name, Content: filepath.Join(p.dir, "content"), Builtin: p.Content, Progress: p.importProgress(),
			Client: c.UO.Directory, Expansion: *era,
		})
		if !*asJSON {
			p.printImport(report, err == nil || len(report.Changed)+len(report.Advice) > 0, *all)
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

// printImport puts the advice before the details, and only the start of a long list, which would scroll it away.
func (p *program) printImport(r *importer.Report, written, all bool) {
	if written {
		p.printImportSummary(r)
	}
	list := func(heading string, length int, print func(i int)) {
		const few = 10
		if length > 0 {
			fmt.Fprintf(p.stdout, "\n%s\n", heading)
		}
		for i := range length {
			if i == few && length > 2*few && !all {
				fmt.Fprintf(p.stdout, "  ... and %d more, which --all lists\n", length-few)
				break
			}
			print(i)
		}
	}
	var faults, leftOut, warnings diag.List
	for _, problem := range r.Problems {
		if problem.Severity == diag.Error {
			faults = append(faults, problem)
		} else if problem.Hint == importer.LeftOut {
			leftOut = append(leftOut, problem)
		} else {
			warnings = append(warnings, problem)
		}
	}
	list("Errors:", len(faults), func(i int) { p.printProblems(faults[i : i+1]) })
	list("Nothing defines these names:", len(r.Unresolved), func(i int) {
		u := r.Unresolved[i]
		fmt.Fprintf(p.stdout, "  %s %s (%s, the first at %s:%d)\n", u.Kind, u.Name, reload.Describe(map[string]int{"use": u.Uses}), u.File, u.Line)
	})
	list("Left out:", len(leftOut), func(i int) { p.printProblems(leftOut[i : i+1]) })
	list("Other warnings:", len(warnings), func(i int) { p.printProblems(warnings[i : i+1]) })
	list("Other files:", len(r.Unrecognised), func(i int) { fmt.Fprintf(p.stdout, "  %s: not in a format that can be imported\n", r.Unrecognised[i]) })
	list("Passed over:", len(r.PassedOver), func(i int) { fmt.Fprintf(p.stdout, "  %s\n", r.PassedOver[i]) })
}

func (p *program) printImportSummary(r *importer.Report) {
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
	for i, a := range r.Advice {
		if i == 0 {
			fmt.Fprintln(p.stdout, "\nWhat will not work, most important first:")
		}
		fmt.Fprintf(p.stdout, "%2d. %s\n    %s\n", i+1, a.What, a.Do)
	}
}
