//go:build !perviewer

package view

// encodeOnce is false only in the build that tools/bench compares with, which encodes anew for each viewer.
const encodeOnce = true
