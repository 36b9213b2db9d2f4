package shard

import (
	"time"

	"moongate/host/internal/cluster/link"
	"moongate/host/internal/web/admin"
)

func (a adminWorld) Directory() admin.Directory {
	own := a.opts.Config.WorldID()
	d := admin.Directory{Link: "none"}
	var worlds []link.World
	if a.link == nil {
		w := a.describe()
		w.ID, w.Login, w.Live, w.LastSeen = own, true, true, time.Now()
		worlds = append(worlds, w)
	} else if status := a.link.Status(); status.Connected {
		d.Link, worlds = "up", a.link.Worlds()
	} else {
		d.Link, d.Trouble, worlds = "down", status.Trouble, a.link.Worlds()
	}
	for _, w := range worlds {
		d.Worlds = append(d.Worlds, admin.WorldHealth{
			ID: w.ID, Name: w.Name, This: w.ID == own, Login: w.Login, Listed: !w.Unlisted, Live: w.Live, LastSeen: w.LastSeen,
			Players: w.Players, Load: w.Load, Save: w.Save, Packs: append([]string{}, w.Packs...), UO: w.UO, Sync: w.Sync, HTTP: w.HTTP,
		})
	}
	return d
}
