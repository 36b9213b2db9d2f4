// Package seal closes an interface to all but the host. Code outside cannot name Host, so it cannot write a method that takes one.
package seal

// Host is the parameter of a method that only marks a type.
type Host struct{}
