package pack

const formerKey = "formerIds"

// formerIDs reads which old ids each template claims. Children do not inherit them.
func (l *loader) formerIDs(entries []*entry) map[string]*entry {
	current, claims := map[string]*entry{}, map[string]*entry{}
	for _, e := range entries {
		current[e.id] = e
	}
	for _, e := range entries {
		var ids []string
		e.texts(formerKey, &ids)
		for _, id := range ids {
			id = normalID(id)
			if other := current[id]; other != nil {
				l.fail(e.placeOf(formerKey), "A former id is one that no template has any more.",
					"%s %q gives %q as a former id, but that is still defined at %s", e.kind, e.id, id, other.placeOf("id"))
			} else if other := claims[id]; other != nil && other != e {
				l.fail(e.placeOf(formerKey), "Only one of them can take over what was saved.",
					"%s %q gives %q as a former id, and so does %q at %s", e.kind, e.id, id, other.id, other.placeOf(formerKey))
			} else {
				claims[id] = e
			}
		}
	}
	return claims
}

func resolveFormer[T any](claims map[string]*entry, templates map[string]*T) map[string]*T {
	former := make(map[string]*T, len(claims))
	for id, e := range claims {
		former[id] = templates[e.id]
	}
	return former
}
