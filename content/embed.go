// Package content holds the packs that are built into the program.
package content

import "embed"

// Files has one folder per pack at its root. The pattern leaves this Go file out.
//
//go:embed all:*/*
var Files embed.FS
