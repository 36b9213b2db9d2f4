package vm

import (
	"regexp"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

// absent are the standard globals of one Lua or another that the sandbox leaves out. Libraries test for them.
const absent = "_ENV|bit32|collectgarbage|debug|dofile|gcinfo|getfenv|io|jit|load|loadfile|loadstring|module|newproxy|package|rawlen|setfenv|utf8|warn"

var absentUse = regexp.MustCompile(`attempt to \w+ global '(` + absent + `)' \(a nil value\)$`)

// Probing reports whether the undefined global for which an __index is now running on L is only being looked for:
// it is a standard one, or is read as a field of _G.
func Probing(L *lua.LState, name string) bool {
	if caller := topFrame(L).caller(); caller.valid() {
		if at := caller.site(); at.inScript() && at.op() != lua.OP_GETGLOBAL {
			return true
		}
	}
	return strings.Contains("|"+absent+"|", "|"+name+"|")
}

// Tested reports whether the script goes straight on to test that global, or to pass it to a function such as type.
func Tested(L *lua.LState) bool {
	at := topFrame(L).caller().site()
	if at.pc++; !at.inScript() {
		return false
	}
	return slices.Contains([]int{lua.OP_TEST, lua.OP_EQ, lua.OP_NOT, lua.OP_CALL, lua.OP_TAILCALL}, at.op())
}

// explainAbsent rewords the error of a script that has used an absent global without testing for it.
func (t *thread) explainAbsent(message string) string {
	if !absentUse.MatchString(message) {
		return message
	}
	t.hint = "Moongate leaves it out of Lua: scripts cannot reach files, load code or look into the interpreter."
	return absentUse.ReplaceAllString(message, `"$1" is not defined`)
}
