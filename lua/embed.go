// Package lua holds the game's scripts that are built into the program.
package lua

import "embed"

//go:generate go run moongate/tools/libdoc

// Files has the folders of scripts at its root. The pattern leaves this Go file out.
//
//go:embed all:*/*
var Files embed.FS
