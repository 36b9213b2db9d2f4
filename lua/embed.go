// Package lua holds the game's scripts that are built into the program.
package lua

import "embed"

// Files has the folders of scripts at its root. The pattern leaves this Go file out.
//
//go:embed all:*/*
var Files embed.FS
