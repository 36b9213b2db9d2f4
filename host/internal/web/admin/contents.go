package admin

import (
	"context"
	"strconv"
	"strings"

	"github.com/danielgtaylor/huma/v2"

	"moongate/host/internal/web/inspect"
	"moongate/host/world"
)

func (p Paging) query() inspect.Query {
	return inspect.Query{Text: p.Q, Offset: p.Offset, Limit: p.Limit}
}

func paged[T any](items []T, total int, err error) (Page[T], error) {
	return Page[T]{Items: items, Total: total}, err
}

// BySerial names an item or a mobile in a path.
type BySerial struct {
	Text   string `path:"serial" doc:"In decimal, or in hexadecimal after 0x."`
	serial world.Serial
}

// Resolve is called by huma, before the handler.
func (s *BySerial) Resolve(huma.Context) []error {
	digits, base := s.Text, 10
	if hex, ok := strings.CutPrefix(strings.ToLower(digits), "0x"); ok {
		digits, base = hex, 16
	}
	n, err := strconv.ParseUint(digits, base, 32)
	if err != nil {
		return []error{&huma.ErrorDetail{Location: "path.serial", Value: s.Text, Message: "expected a serial, such as 17 or 0x40000011"}}
	}
	s.serial = world.Serial(n)
	return nil
}

func (a *API) contentsRoutes() {
	type ofSerial struct {
		BySerial
		Paging
	}
	type characters struct {
		Paging
		Account string `query:"account" maxLength:"100" doc:"Only this account's."`
	}
	type templates struct {
		Paging
		Kind string `query:"kind" enum:"item,mobile"`
		Pack string `query:"pack" maxLength:"100"`
	}
	route(a, op{id: "list-characters", pattern: "GET /characters", role: world.RoleGM, summary: "List characters, those online first"},
		func(_ context.Context, _ Caller, in *characters) (Page[inspect.Character], error) {
			return paged(a.World.Characters(in.query(), in.Account))
		})
	route(a, op{id: "get-character", pattern: "GET /characters/{serial}", role: world.RoleGM, summary: "Get a character and its stats"},
		func(_ context.Context, _ Caller, in *BySerial) (inspect.CharacterSheet, error) {
			return a.World.Character(in.serial)
		})
	route(a, op{id: "list-inventory", pattern: "GET /characters/{serial}/inventory", role: world.RoleGM, summary: "List what a character has, each container before its contents"},
		func(_ context.Context, _ Caller, in *ofSerial) (Page[inspect.Belonging], error) {
			return paged(a.World.Inventory(in.query(), in.serial))
		})
	route(a, op{id: "list-ledger", pattern: "GET /items/{serial}/ledger", role: world.RoleGM, summary: "List the last 200 steps of an item's history, oldest first"},
		func(ctx context.Context, _ Caller, in *ofSerial) (Page[inspect.LedgerLine], error) {
			return paged(a.World.Ledger(ctx, in.query(), in.serial))
		})
	route(a, op{id: "list-monsters", pattern: "GET /monsters", role: world.RoleGM, summary: "Find monsters by name or template"},
		func(ctx context.Context, _ Caller, in *Paging) (Page[inspect.Actor], error) {
			return paged(a.World.Monsters(ctx, in.query()))
		})
	route(a, op{id: "get-monster", pattern: "GET /monsters/{serial}", role: world.RoleGM, summary: "Get a monster, its decisions and its tree"},
		func(_ context.Context, _ Caller, in *BySerial) (inspect.Monster, error) {
			return a.World.Monster(in.serial)
		})
	route(a, op{id: "list-templates", pattern: "GET /templates", role: world.RoleGM, summary: "List item and mobile templates"},
		func(_ context.Context, _ Caller, in *templates) (Page[inspect.Template], error) {
			return paged(a.World.Templates(in.query(), in.Kind, in.Pack))
		})
	route(a, op{id: "list-packs", pattern: "GET /packs", role: world.RoleGM, summary: "List packs, on and off"},
		func(_ context.Context, _ Caller, in *Paging) (Page[inspect.Pack], error) {
			return paged(a.World.Packs(in.query()))
		})
}
