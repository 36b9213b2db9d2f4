package admin

import (
	"strings"

	"moongate/host/service/names"
)

// Paging is the query of every list. Embed it in a route's input.
type Paging struct {
	Limit  int    `query:"limit" minimum:"1" maximum:"500" default:"50" doc:"The most items to return."`
	Offset int    `query:"offset" minimum:"0" doc:"How many items to skip."`
	Q      string `query:"q" maxLength:"100" doc:"Only items that contain this text, in any case."`
}

// Page is a part of a list.
type Page[T any] struct {
	Items []T `json:"items" nullable:"false"`
	Total int `json:"total" doc:"How many items match, on all pages."`
}

// pageOf filters a whole list by the text of each item, and cuts a page from what is left.
func pageOf[T any](all []T, p Paging, text func(T) string) Page[T] {
	page, wanted := Page[T]{Items: []T{}}, names.Fold(p.Q)
	for _, item := range all {
		if wanted != "" && !strings.Contains(names.Fold(text(item)), wanted) {
			continue
		}
		if page.Total >= p.Offset && len(page.Items) < p.Limit {
			page.Items = append(page.Items, item)
		}
		page.Total++
	}
	return page
}
