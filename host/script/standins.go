package script

import (
	_ "embed"
	"sync"

	lua "github.com/yuin/gopher-lua"

	"moongate/host/script/internal/vm"
)

//go:embed standins.lua
var standInSource []byte

var standInChunk = sync.OnceValues(func() (*vm.Chunk, error) { return vm.Compile("standins", standInSource) })

var (
	// standardModules are what ordinary Lua's require gives without reading a file.
	standardModules = []string{"bit", "coroutine", "math", "os", "string", "table"}
	// standInNames are absent globals that a library finds if it takes them for granted. One that tests for them finds nil.
	standInNames = []string{"debug", "io", "package", "warn"}
)

func (s *state) standIn(L *lua.LState, name string) lua.LValue {
	if s.standIns == nil {
		chunk, _ := standInChunk()
		L.Push(s.vm.Load(chunk, nil))
		L.Call(0, 1)
		s.standIns = L.CheckTable(L.GetTop())
	}
	return s.standIns.RawGetString(name)
}
