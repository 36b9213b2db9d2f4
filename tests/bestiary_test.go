package tests

import (
	"fmt"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"moongate/host/hosttest"
	"moongate/host/hosttest/bot"
)

// The browser falls back on a stand-in for a body that its tables lack, so only their source tells the two apart.
func TestTheBrowserHasALookForEveryShippedBody(t *testing.T) {
	t.Parallel()
	drawn := map[int64]bool{}
	for _, name := range []string{"species.ts", "bestiary.ts"} {
		source, err := os.ReadFile("../host/internal/web/client/src/render/creatures/" + name)
		if err != nil {
			t.Fatal(err)
		}
		for _, row := range regexp.MustCompile(`(?m)^(?:  \[|const people = new Set\()\[(0x[^\]]+)\]`).FindAllSubmatch(source, -1) {
			for body := range strings.SplitSeq(string(row[1]), ", ") {
				n, _ := strconv.ParseInt(body, 0, 0)
				drawn[n] = true
			}
		}
	}
	bodies := strings.Fields(hosttest.Start(t, hosttest.Options{Systems: true}).Eval(`
		local bodies = {}
		for _, id in ipairs(mobile.templates()) do
			local template = mobile.template(id)
			if (template.pack == "bestiary" or template.pack == "townsfolk") and not id:find("^any_") then
				for _, variant in ipairs(template.variants) do bodies[#bodies + 1] = id .. "=" .. variant.body end
			end
		end
		return table.concat(bodies, " ")`))
	if len(bodies) < 700 {
		t.Fatalf("only %d bodies: %v", len(bodies), bodies)
	}
	for _, each := range bodies {
		id, body, _ := strings.Cut(each, "=")
		if n, _ := strconv.ParseInt(body, 10, 0); !drawn[n] {
			t.Errorf("the browser has no look for %s, whose body is %#x", id, n)
		}
	}
}

func TestTheBestiaryAndTownsfolkWorkWithoutClassicOrPets(t *testing.T) {
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{Systems: true, Set: []string{"packs.classic.enabled=false", "packs.pets.enabled=false"}, Files: map[string]string{
		"lua/burns.lua": `events.on("damaged", function(e) state.get("burns")[e.kind] = true end)`,
	}})
	for _, problem := range s.Reload() {
		if text := fmt.Sprint(problem); strings.Contains(text, "bestiary") || strings.Contains(text, "townsfolk") {
			t.Error(text)
		}
	}
	shown(t, "the shops with nothing to sell", s.Eval(`
		local empty = {}
		for _, id in ipairs(mobile.templates()) do
			local shop = mobile.template(id).params.vendor
			if shop and #(data.get("vendor", shop).fields.sells or {}) == 0 then empty[#empty + 1] = id end
		end
		return "[" .. table.concat(empty, " ") .. "]"`), "[]")

	s.Join(bot.Sync, "ann")
	s.Eval(`
		local ann = session.all()[1].player
		ann:move_to { x = 80, y = 178 }
		ann.max_hits = 5000
		ann.hits = 5000
		mobile.spawn("lich", { x = 84, y = 178 })
		mobile.spawn("drake", { x = 76, y = 178 })`)
	s.Advance(45 * time.Second)
	shown(t, "a drake's fire and a lich's bolt", s.Eval(`return state.get("burns").fire and state.get("burns").energy`), "true")
}
