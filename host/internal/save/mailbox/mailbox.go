// Package mailbox lets a command ask something of the shard that is running on a save folder.
//
// A request and its answer are small files in that folder. So whoever may write to the save may ask, on any system,
// with no port and no password. A request is named .ask while it waits and .taken while the shard works on it.
package mailbox

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"
)

// Save is the verb that is answered once the world as it is now is on disk.
const Save = "save"

const (
	prefix     = ".request-"
	pollPeriod = 100 * time.Millisecond
)

// Handler answers one verb, on a goroutine of its own.
type Handler func(argument string) (string, error)

type request struct{ Verb, Argument string }

type answer struct{ Text, Error string }

// Serve answers requests until stop, which waits for those under way. It is for the holder of the save's lock.
func Serve(folder string, verbs map[string]Handler) (stop func()) {
	quit := make(chan struct{})
	var running sync.WaitGroup
	running.Go(func() {
		for {
			entries, _ := os.ReadDir(folder) // a folder that is gone is put back by the shard
			for _, entry := range entries {
				name, waiting := strings.CutSuffix(entry.Name(), ".ask")
				path := filepath.Join(folder, name)
				if waiting && strings.HasPrefix(name, prefix) && os.Rename(path+".ask", path+".taken") == nil {
					running.Go(func() { reply(path, verbs) })
				}
			}
			select {
			case <-quit:
				return
			case <-time.After(pollPeriod):
			}
		}
	})
	return func() {
		close(quit)
		running.Wait()
	}
}

func reply(path string, verbs map[string]Handler) {
	defer os.Remove(path + ".taken")
	var r request
	var a answer
	err := read(path+".taken", &r)
	if handle := verbs[r.Verb]; handle != nil {
		a.Text, err = handle(r.Argument)
	} else if err == nil {
		err = fmt.Errorf("the running shard is another version of Moongate, which does not know the request %q", r.Verb)
	}
	if err != nil {
		a.Error = err.Error()
	}
	_ = write(path, ".answer", a) // the asker takes no answer as a failure
}

func read(path string, into any) error {
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	return json.Unmarshal(data, into)
}

// write makes a file appear whole. Anyone who can enter the folder may read it, since the asker may be root.
func write(path, suffix string, value any) error {
	data, _ := json.Marshal(value) // it holds only strings
	defer os.Remove(path + ".tmp")
	if err := errors.Join(os.WriteFile(path+".tmp", data, 0o600), os.Chmod(path+".tmp", 0o644)); err != nil {
		return err
	}
	return os.Rename(path+".tmp", path+suffix)
}
