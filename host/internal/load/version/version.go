// Package version says which release of Moongate this is.
package version

// Number is a variable so that tools/release.sh can set it.
var Number = "0.2.0-dev"
