package vm

import (
	"testing"

	lua "github.com/yuin/gopher-lua"
)

func TestWaitInsidePcall(t *testing.T) {
	s := New(Options{Time: 1 << 60})
	s.L.Register("wait", s.Suspend)
	chunk, err := Compile("t.lua", []byte(`local ok, a, b = pcall(function() local a, b = wait() return a, b end) return a + wait(), b`))
	if err != nil {
		t.Fatal(err)
	}
	_, task, err := s.Call(s.Load(chunk, nil))
	if err != nil {
		t.Fatal(err)
	}
	if _, again, err := task.Resume(lua.LNumber(1)); again != task {
		t.Fatal(again, err)
	}
	got, _, err := task.Resume(lua.LNumber(2))
	if err != nil || got[0] != lua.LNumber(3) || got[1] != lua.LNil {
		t.Fatal(got, err)
	}
}

func BenchmarkCall(b *testing.B) {
	s := New(Options{})
	chunk, err := Compile("t.lua", []byte(`local n = ... return n + 1`))
	if err != nil {
		b.Fatal(err)
	}
	fn := s.Load(chunk, nil)
	for b.Loop() {
		if _, _, err := s.Call(fn, lua.LNumber(1)); err != nil {
			b.Fatal(err)
		}
	}
}
