package stdlib

import (
	"math"
	"math/rand/v2"

	lua "github.com/yuin/gopher-lua"
)

func (lib *Library) mathFunctions() functions {
	return functions{
		"abs": unary(math.Abs), "ceil": unary(math.Ceil), "floor": unary(math.Floor), "sqrt": unary(math.Sqrt),
		"sin": unary(math.Sin), "cos": unary(math.Cos), "tan": unary(math.Tan),
		"asin": unary(math.Asin), "acos": unary(math.Acos), "atan": unary(math.Atan),
		"sinh": unary(math.Sinh), "cosh": unary(math.Cosh), "tanh": unary(math.Tanh),
		"exp": unary(math.Exp), "log": unary(math.Log), "log10": unary(log10),
		"atan2": binary(math.Atan2), "fmod": binary(math.Mod), "pow": binary(math.Pow),

		"deg":   unary(func(x float64) float64 { return x / (math.Pi / 180) }),
		"rad":   unary(func(x float64) float64 { return x * (math.Pi / 180) }),
		"max":   extreme(func(x, best float64) bool { return x > best }),
		"min":   extreme(func(x, best float64) bool { return x < best }),
		"frexp": frexp,
		"ldexp": func(L *lua.LState) int { return results(L, lua.LNumber(math.Ldexp(checkNumber(L, 1), checkInt(L, 2)))) },
		"modf":  modf,

		"random":     lib.mathRandom,
		"randomseed": lib.randomSeed,
	}
}

func setMathConstants(module *lua.LTable) {
	module.RawSetString("pi", lua.LNumber(math.Pi))
	module.RawSetString("huge", lua.LNumber(math.Inf(1)))
}

func unary(f func(float64) float64) lua.LGFunction {
	return func(L *lua.LState) int { return results(L, lua.LNumber(f(checkNumber(L, 1)))) }
}

func binary(f func(a, b float64) float64) lua.LGFunction {
	return func(L *lua.LState) int { return results(L, lua.LNumber(f(checkNumber(L, 1), checkNumber(L, 2)))) }
}

func extreme(better func(x, best float64) bool) lua.LGFunction {
	return func(L *lua.LState) int {
		best := checkNumber(L, 1)
		for i := 2; i <= L.GetTop(); i++ {
			if x := checkNumber(L, i); better(x, best) {
				best = x
			}
		}
		return results(L, lua.LNumber(best))
	}
}

// log10 is exact at powers of ten, where scripts count digits with it.
func log10(x float64) float64 {
	y := math.Log10(x)
	if whole := math.Round(y); math.Abs(whole) < 300 && math.Pow10(int(whole)) == x {
		return whole
	}
	return y
}

func frexp(L *lua.LState) int {
	fraction, exponent := math.Frexp(checkNumber(L, 1))
	return results(L, lua.LNumber(fraction), lua.LNumber(exponent))
}

func modf(L *lua.LState) int {
	whole, fraction := math.Modf(checkNumber(L, 1))
	if math.IsInf(whole, 0) {
		fraction = math.Copysign(0, whole)
	}
	return results(L, lua.LNumber(whole), lua.LNumber(fraction))
}

func (lib *Library) mathRandom(L *lua.LState) int {
	low, high := 1, 0
	switch L.GetTop() {
	case 0:
		return results(L, lua.LNumber(lib.random.Float64()))
	case 1:
		high = checkInt(L, 1)
	case 2:
		low, high = checkInt(L, 1), checkInt(L, 2)
	default:
		L.RaiseError("wrong number of arguments")
	}
	if low > high {
		L.ArgError(L.GetTop(), "interval is empty")
	}
	return results(L, lua.LNumber(low+lib.random.IntN(high-low+1)))
}

// randomSeed switches to a private generator, leaving the host's dice alone.
func (lib *Library) randomSeed(L *lua.LState) int {
	lib.random = rand.New(rand.NewPCG(uint64(checkInt(L, 1)), 0))
	return 0
}
