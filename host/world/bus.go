package world

import "reflect"

// Bus delivers events, synchronously and in order of subscription. An event is
// any struct; listeners share one pointer, so they can change or cancel it.
type Bus struct {
	listeners map[reflect.Type][]any
}

// On subscribes fn to events of type E for the life of the bus.
func On[E any](b *Bus, fn func(*E)) {
	if b.listeners == nil {
		b.listeners = map[reflect.Type][]any{}
	}
	key := reflect.TypeFor[E]()
	b.listeners[key] = append(b.listeners[key], fn)
}

// Emit calls the listeners of E and returns e as they left it.
func Emit[E any](b *Bus, e *E) *E {
	for _, fn := range b.listeners[reflect.TypeFor[E]()] {
		fn.(func(*E))(e)
	}
	return e
}
