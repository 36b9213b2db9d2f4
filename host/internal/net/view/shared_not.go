//go:build perviewer

package view

const encodeOnce = false
