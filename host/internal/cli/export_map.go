package cli

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"moongate/host/internal/load/terrain"
	"moongate/host/internal/shard"
)

// overrideFile tells ClassicUO where the exported files are. It also marks a folder as an export.
const overrideFile = "moongate-files.txt"

var (
	exportedName = regexp.MustCompile(`^((map|staidx|statics)\d+|tiledata)\.mul$`)
	desktopName  = regexp.MustCompile(`(?i)^(\..*|thumbs\.db|desktop\.ini)$`)
)

func (p *program) exportMapCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "export-map --out DIR", Short: "Write the packs' maps as files for ClassicUO", Args: cobra.NoArgs,
		Long: "Write the packs' maps as files for ClassicUO, and print the settings that make it use them.\nThe client's own files are never changed.",
	}
	out := cmd.Flags().String("out", "", "the `folder` to write: a new one, or an earlier export")
	client := cmd.Flags().String("client", "", "the game's `folder`, to add a copy of its tiledata.mul that agrees with the maps on what blocks the way")
	cmd.RunE = verb(func(context.Context, []string) error { return p.exportMap(*out, *client) })
	return cmd
}

func (p *program) exportMap(out, client string) error {
	if out == "" {
		return usageError{errors.New("name the folder to write, as in --out isle-map")}
	}
	out, err := filepath.Abs(out)
	if err != nil {
		return err
	} else if strings.Contains(out, "=") {
		return fmt.Errorf("ClassicUO cannot use a path with = in it: choose another folder than %s", out)
	}
	export, err := p.encodeMaps(client)
	if err != nil {
		return err
	}
	if err := writeExport(out, export); err != nil {
		return err
	}
	fmt.Fprintf(p.stdout, "Wrote %s to %s.\nPut these in ClassicUO's settings.json, and leave ultimaonlinedirectory as it is:\n\n",
		strings.Join(slices.Sorted(maps.Keys(export.Files)), ", "), out)
	fmt.Fprintf(p.stdout, "  \"files_override\": %q,\n  \"maps_layouts\": %q,\n", filepath.ToSlash(filepath.Join(out, overrideFile)), export.Layouts)
	if client == "" {
		fmt.Fprintln(p.stdout, "\nThe client will judge by its own tiledata.mul what blocks the way. To make it agree with the maps, add --client and the game's folder.")
	}
	return nil
}

func (p *program) encodeMaps(client string) (none terrain.Export, err error) {
	opts, err := p.headless()
	if err != nil {
		return none, err
	} else if opts.Config.UO.Directory != "" {
		return none, errors.New("this shard runs on the client's maps in uo.directory, so players need only those same files.\nTo play on the packs' maps, remove that setting")
	}
	content, problems := shard.ReadPacks(opts)
	if problems.HasErrors() {
		return none, problems
	}
	ground, problems := terrain.LoadPacks(content.Maps)
	if problems.HasErrors() {
		return none, problems
	}
	if ground, problems = ground.WithMultis(content.Items); problems.HasErrors() {
		return none, problems
	}
	if client == "" {
		return ground.Export(nil)
	}
	entries, err := os.ReadDir(client)
	if err != nil {
		return none, fmt.Errorf("--client: %w", err)
	}
	at := slices.IndexFunc(entries, func(e fs.DirEntry) bool { return strings.EqualFold(e.Name(), "tiledata.mul") })
	if at < 0 {
		return none, fmt.Errorf("--client: %s has no tiledata.mul; name the game's folder", client)
	}
	tiledata, err := os.ReadFile(filepath.Join(client, entries[at].Name()))
	if err != nil {
		return none, err
	}
	return ground.Export(tiledata)
}

// writeExport replaces an earlier export, and refuses a folder that holds anything else.
func writeExport(out string, export terrain.Export) error {
	entries, err := os.ReadDir(out)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	entries = slices.DeleteFunc(entries, func(e fs.DirEntry) bool { return desktopName.MatchString(e.Name()) })
	marked := slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return e.Name() == overrideFile })
	for _, e := range entries {
		if !marked || e.Name() != overrideFile && !exportedName.MatchString(e.Name()) {
			return fmt.Errorf("%s holds %s, which no export wrote, so nothing was changed.\nGive --out a new folder, not the game's own", out, e.Name())
		}
	}
	for _, e := range slices.Backward(entries) {
		if err := os.Remove(filepath.Join(out, e.Name())); err != nil {
			return fmt.Errorf("%w\nClose ClassicUO, delete the folder, and try again", err)
		}
	}
	names := slices.Sorted(maps.Keys(export.Files))
	list := "# For ClassicUO's files_override. If you move this folder, change the paths.\n# A path that leads to no file hides the client's own.\n"
	for _, name := range slices.Concat(names, export.Hidden) {
		list += name + "=" + filepath.Join(out, name) + "\n"
	}
	// The list comes first, so that an export that was cut off can be repeated.
	err = createFile(filepath.Join(out, overrideFile), []byte(list))
	for _, name := range names {
		if err == nil {
			err = createFile(filepath.Join(out, name), export.Files[name])
		}
	}
	return err
}
