package backup

import "moongate/host/internal/save/store"

// WorldEntry is the path of a world node's file in a login node's backup.
func WorldEntry(id string) string { return "worlds/" + id + "/" + store.WorldFile }
