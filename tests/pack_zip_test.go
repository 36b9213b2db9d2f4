package tests

import (
	"testing"
	"testing/fstest"

	"moongate/host/hosttest"
	"moongate/host/pack"
)

func TestAZippedPackReloads(t *testing.T) {
	t.Parallel()
	zipped := func(name string) string {
		data, err := (&pack.Pack{FS: fstest.MapFS{
			"pack.toml": {Data: []byte("name = 'z'\nversion = '1'")},
			"a.json":    {Data: []byte(`{"type": "item", "id": "dagger", "patch": true, "name": "` + name + `"}`)},
		}}).Zip()
		if err != nil {
			t.Fatal(err)
		}
		return string(data)
	}
	s := hosttest.Start(t, hosttest.Options{Files: map[string]string{"content/z.zip": zipped("a knife")}})
	dagger := s.Eval(`return item.spawn("dagger", terrain.start()).id`)
	for _, step := range []struct{ zip, want string }{{zipped("a dirk")[:50], "a knife"}, {zipped("a dirk"), "a dirk"}} {
		s.Write("content/z.zip", step.zip)
		problems := s.Reload()
		if got := s.Eval("return item.get(" + dagger + ").name"); got != step.want {
			t.Errorf("got %q, want %q\n%v", got, step.want, problems)
		}
	}
}
