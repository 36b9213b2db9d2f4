package admin

import (
	"context"

	"github.com/danielgtaylor/huma/v2"

	"moongate/host/geo"
	"moongate/host/internal/web/inspect"
	"moongate/host/world"
)

// Within is a rectangle of a map, ends included. Left out, it is all of the map.
type Within struct {
	Map  int `path:"map"`
	MinX int `query:"min_x"`
	MinY int `query:"min_y"`
	MaxX int `query:"max_x" default:"65535"`
	MaxY int `query:"max_y" default:"65535"`
}

func (w Within) rect() geo.Rect {
	return geo.Rect{MinX: w.MinX, MinY: w.MinY, MaxX: w.MaxX, MaxY: w.MaxY, Map: w.Map}
}

const tilePath = "/maps/{map}/tiles/{level}/{column}/{row}"

func (a *API) mapRoutes() {
	type tile struct {
		Map    int `path:"map"`
		Level  int `path:"level" doc:"A pixel spans 2^level tiles of the map."`
		Column int `path:"column"`
		Row    int `path:"row"`
	}
	type picture struct {
		Type string `header:"Content-Type"`
		Body []byte
	}
	type crowd struct {
		Within
		Limit int `query:"limit" minimum:"1" maximum:"5000" default:"1000" doc:"The most players to return, and the most monsters."`
	}
	type places struct {
		Within
		Paging
	}
	route(a, op{id: "list-maps", pattern: "GET /maps", role: world.RoleGM, summary: "List the maps"},
		func(_ context.Context, _ Caller, in *Paging) (Page[inspect.Facet], error) {
			return paged(a.World.Maps(in.query()))
		})
	rawRoute(a, op{id: "get-tile", pattern: "GET " + tilePath, role: world.RoleGM, summary: "Get a square of a map, as a PNG"},
		func(_ context.Context, _ Caller, in *tile) (*picture, error) {
			png, err := a.World.Tile(in.Map, in.Level, in.Column, in.Row)
			return &picture{"image/png", png}, err
		})
	// huma takes any bytes for base64 in JSON.
	a.huma.OpenAPI().Paths[prefix+tilePath].Get.Responses["200"].Content = map[string]*huma.MediaType{"image/png": {}}
	route(a, op{id: "get-entities", pattern: "GET /maps/{map}/entities", role: world.RoleGM, summary: "Get the players and monsters in a rectangle"},
		func(_ context.Context, _ Caller, in *crowd) (inspect.Crowd, error) {
			return a.World.Crowd(in.rect(), in.Limit)
		})
	route(a, op{id: "list-regions", pattern: "GET /maps/{map}/regions", role: world.RoleGM, summary: "List the regions that touch a rectangle"},
		func(_ context.Context, _ Caller, in *places) (Page[inspect.Region], error) {
			return paged(a.World.Regions(in.query(), in.rect()))
		})
	route(a, op{id: "list-spawners", pattern: "GET /maps/{map}/spawners", role: world.RoleGM, summary: "List the spawners that touch a rectangle"},
		func(_ context.Context, _ Caller, in *places) (Page[inspect.Spawner], error) {
			return paged(a.World.Spawners(in.query(), in.rect()))
		})
}
