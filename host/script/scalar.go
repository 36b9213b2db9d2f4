package script

import (
	"encoding"
	"fmt"
	"math"
	"time"
	"unsafe"

	lua "github.com/yuin/gopher-lua"
)

// In every To function, what names the value for the error message.

type integer interface {
	~int | ~int8 | ~int16 | ~int32 | ~int64 | ~uint | ~uint8 | ~uint16 | ~uint32 | ~uint64
}

// maxWhole is the largest range in which Lua's numbers hold every integer.
const maxWhole = 1 << 53

// ToInt checks that v is a whole number that fits a T.
func ToInt[T integer](c *Call, v Value, what string) T {
	n, ok := v.(lua.LNumber)
	f := float64(n)
	if !ok || f != math.Trunc(f) {
		c.wrong(v, what, "a whole number")
	}
	if math.Abs(f) > maxWhole || float64(T(int64(f))) != f {
		bits := 8 * int(unsafe.Sizeof(T(0)))
		low, high := 0.0, math.Ldexp(1, bits)-1
		if ^T(0) < 0 {
			low, high = -math.Ldexp(1, bits-1), math.Ldexp(1, bits-1)-1
		}
		c.wrong(v, what, fmt.Sprintf("from %.0f to %.0f", max(low, -maxWhole), min(high, maxWhole)))
	}
	return T(int64(f))
}

// ToFloat checks that v is a finite number.
func ToFloat[T ~float32 | ~float64](c *Call, v Value, what string) T {
	n, ok := v.(lua.LNumber)
	if !ok {
		c.wrong(v, what, "a number")
	}
	if f := float64(T(n)); math.IsNaN(f) || math.IsInf(f, 0) {
		c.wrong(v, what, "a finite number")
	}
	return T(n)
}

// ToString checks that v is a string, or a number, which Lua's own functions also take for one.
func ToString[T ~string](c *Call, v Value, what string) T {
	s, ok := v.(lua.LString)
	if ok {
		return T(s)
	}
	if v.Type() != lua.LTNumber {
		c.wrong(v, what, "a string")
	}
	return T(c.Text(v))
}

// ToBool checks that v is true or false.
func ToBool[T ~bool](c *Call, v Value, what string) T {
	b, ok := v.(lua.LBool)
	if !ok {
		c.wrong(v, what, "true or false")
	}
	return T(b)
}

// maxSeconds is a century, well inside a time.Duration.
const maxSeconds = 100 * 365 * 24 * 3600

// ToSeconds checks that v is a number of seconds, and not a negative one.
func ToSeconds(c *Call, v Value, what string) time.Duration {
	n, ok := v.(lua.LNumber)
	if !ok || !(n >= 0 && n <= maxSeconds) {
		c.wrong(v, what, "a number of seconds, from 0 to a century")
	}
	// Rounding keeps 0.1*3 from counting as a little more than three ticks.
	return time.Duration(math.Round(float64(n)*1e6)) * time.Microsecond
}

// ToText checks that v is a string that T's UnmarshalText accepts.
func ToText[T any, P interface {
	*T
	encoding.TextUnmarshaler
}](c *Call, v Value, what string) (out T) {
	c.Check(what, P(&out).UnmarshalText([]byte(ToString[string](c, v, what))))
	return out
}

// ToValue accepts anything.
func ToValue(_ *Call, v Value, _ string) Value { return v }

// ToFunc checks that v is a function.
func ToFunc(c *Call, v Value, what string) *Func {
	fn, ok := v.(*lua.LFunction)
	if !ok {
		c.wrong(v, what, "a function")
	}
	c.fn.state.vm.Hold(fn)
	return &Func{state: c.fn.state, fn: fn}
}

// FromInt returns n as a Lua number.
func FromInt[T integer](c *Call, n T) Value {
	if uint64(n) < uint64(len(c.rt.small)) {
		return c.rt.small[n]
	}
	return lua.LNumber(n)
}

// FromFloat returns n as a Lua number.
func FromFloat[T ~float32 | ~float64](_ *Call, n T) Value { return lua.LNumber(n) }

// FromString returns s as a Lua string.
func FromString[T ~string](_ *Call, s T) Value { return lua.LString(s) }

// FromBool returns b as a Lua boolean.
func FromBool[T ~bool](_ *Call, b T) Value { return lua.LBool(b) }

// FromSeconds returns d as a number of seconds.
func FromSeconds(_ *Call, d time.Duration) Value { return lua.LNumber(d.Seconds()) }

// FromText returns the text of x, or nil if it has none.
func FromText[T encoding.TextMarshaler](_ *Call, x T) Value {
	text, err := x.MarshalText()
	if err != nil {
		return lua.LNil
	}
	return lua.LString(text)
}

// FromNothing returns nil.
func FromNothing(*Call, Nothing) Value { return lua.LNil }

// FromValue returns v, with Lua's nil for Go's.
func FromValue(_ *Call, v Value) Value {
	if v == nil {
		return lua.LNil
	}
	return v
}

// FromFunc returns the function itself, or nil.
func FromFunc(_ *Call, f *Func) Value {
	if f == nil {
		return lua.LNil
	}
	return f.fn
}
