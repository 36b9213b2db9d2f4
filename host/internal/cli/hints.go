package cli

import (
	"path/filepath"
	"regexp"
)

var plainWord = regexp.MustCompile(`^[\w./:-]+$`)

// shellWord quotes a path for the owner to paste. %q would double the backslashes of a Windows path.
func shellWord(path string) string {
	if plainWord.MatchString(path) {
		return path
	}
	return `"` + path + `"`
}

// commandIn is the start of a command line that works on the shard in dir.
func commandIn(dir string) string {
	if filepath.Clean(dir) == "." {
		return "moongate"
	}
	return "moongate --dir " + shellWord(dir)
}

// folderName is dir as it reads in a sentence.
func folderName(dir string) string {
	if filepath.Clean(dir) == "." {
		return "this folder"
	}
	return dir
}
