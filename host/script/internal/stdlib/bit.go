package stdlib

import (
	"fmt"
	"math"
	"math/bits"

	lua "github.com/yuin/gopher-lua"
)

// bitFunctions is LuaJIT's bit library: results are signed 32-bit numbers.
func bitFunctions() functions {
	return functions{
		"tobit":   bitUnary(func(x uint32) uint32 { return x }),
		"bnot":    bitUnary(func(x uint32) uint32 { return ^x }),
		"bswap":   bitUnary(bits.ReverseBytes32),
		"band":    bitFold(func(a, b uint32) uint32 { return a & b }),
		"bor":     bitFold(func(a, b uint32) uint32 { return a | b }),
		"bxor":    bitFold(func(a, b uint32) uint32 { return a ^ b }),
		"lshift":  bitShift(func(x uint32, n int) uint32 { return x << n }),
		"rshift":  bitShift(func(x uint32, n int) uint32 { return x >> n }),
		"arshift": bitShift(func(x uint32, n int) uint32 { return uint32(int32(x) >> n) }),
		"rol":     bitShift(bits.RotateLeft32),
		"ror":     bitShift(func(x uint32, n int) uint32 { return bits.RotateLeft32(x, -n) }),
		"tohex":   toHex,
	}
}

// checkBits rounds, then wraps: adding 2^52+2^51 leaves the integer in the low bits.
func checkBits(L *lua.LState, n int) uint32 {
	return uint32(math.Float64bits(checkNumber(L, n) + (1<<52 + 1<<51)))
}

func bitResult(L *lua.LState, x uint32) int { return results(L, lua.LNumber(int32(x))) }

func bitUnary(f func(uint32) uint32) lua.LGFunction {
	return func(L *lua.LState) int { return bitResult(L, f(checkBits(L, 1))) }
}

func bitFold(f func(a, b uint32) uint32) lua.LGFunction {
	return func(L *lua.LState) int {
		x := checkBits(L, 1)
		for i := 2; i <= L.GetTop(); i++ {
			x = f(x, checkBits(L, i))
		}
		return bitResult(L, x)
	}
}

func bitShift(f func(x uint32, n int) uint32) lua.LGFunction {
	return func(L *lua.LState) int { return bitResult(L, f(checkBits(L, 1), int(checkBits(L, 2)&31))) }
}

func toHex(L *lua.LState) int {
	layout, digits := "%08x", optInt(L, 2, 8)
	if digits < 0 {
		layout, digits = "%08X", -digits
	}
	return results(L, lua.LString(fmt.Sprintf(layout, checkBits(L, 1))[8-min(digits, 8):]))
}
