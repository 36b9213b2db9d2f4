// Package tests plays end-to-end scenarios against whole shards, over both protocols.
package tests
