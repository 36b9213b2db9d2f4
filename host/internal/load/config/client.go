package config

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"moongate/host/diag"
	"moongate/host/internal/load/textfile"
)

var uoHeading = regexp.MustCompile(`^\s*\[\s*uo\s*\]`)

// SetClient adds uo.directory to the shard's moongate.toml. It does not replace another folder that is set there.
func SetClient(dir, client string) error {
	client, err := filepath.Abs(client)
	if err != nil {
		return err
	}
	c, err := Load(dir, nil)
	if err != nil || c.UO.Directory == client {
		return err
	}
	files := c.Files()
	old := files[0].Text
	lines := strings.Split(old, "\n")
	if !slices.ContainsFunc(lines, uoHeading.MatchString) {
		lines = append(lines, "[uo]", "")
	}
	lines = slices.Insert(lines, slices.IndexFunc(lines, uoHeading.MatchString)+1, "directory = "+literal(client))
	files[0].Text = strings.Join(lines, "\n")
	if next, err := parse(files, nil, nil); err != nil || next.UO.Directory != client {
		return diag.Problem{File: files[0].Path, Message: "uo.directory is set already, so nothing was changed", Hint: "Change it in the file, and leave out --client."}
	}
	_, err = textfile.Replace(files[0].Path, old, files[0].Text)
	return err
}
