package tests

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"moongate/host/hosttest/bot"
	"moongate/host/pack"
)

// A payment changes two backpacks, a character's vars, the pack's vars, a timer and a stack
// of receipts. If any part of one were saved without the rest, .audit would show it.
const crashMarket = `
timer.define("receipt", function() end)

command.register { name = "pay", role = "player", run = function(ctx)
  local me, to = ctx.player, dice.pick(session.all()).player
  local price = math.min(me:count("gold"), dice.between(1, 9))
  if price > 0 and me:take("gold", price) then to:give("gold", price) end
  me:give("receipt")
  me.vars.paid = (me.vars.paid or 0) + 1
  pack.vars().paid = (pack.vars().paid or 0) + 1
  timer.start { handler = "receipt", key = me, after = 9999, args = { me.vars.paid } }
  ctx:reply("paid " .. me.vars.paid)
end }

command.register { name = "paid", role = "player", run = function(ctx)
  ctx:reply("paid " .. (ctx.player.vars.paid or 0))
end }

command.register { name = "audit", run = function(ctx)
  local gold, daggers, receipts, paid, timed = 0, 0, 0, 0, 0
  for it in item.each("gold") do gold = gold + it.amount end
  for _ in item.each("dagger") do daggers = daggers + 1 end
  for it in item.each("receipt") do receipts = receipts + it.amount end
  for m in mobile.each() do paid = paid + (m.vars.paid or 0) end
  for _, t in ipairs(timer.list("receipt")) do timed = timed + t.args[1] end
  local total = pack.vars().paid or 0
  ctx:reply(("%d gold, %d daggers; off by %d, %d, %d"):format(gold, daggers, receipts - total, paid - total, timed - total))
end }`

// askShard says a command, and waits for the next line that contains want.
func askShard(b *bot.Bot, command, want string) (reply string, err error) {
	b.Lines = nil
	if err := b.Say(command); err != nil {
		return "", err
	}
	err = b.Await(func() bool {
		for _, line := range b.Lines {
			if strings.Contains(line.Text, want) {
				reply = line.Text
			}
		}
		return reply != ""
	})
	return reply, err
}

// trader pays and drags as fast as it may.
type trader struct {
	*bot.Bot
	confirmed, drags atomic.Int64 // confirmed is the shard's count of its payments, as last heard while trading
}

func (tr *trader) paid(command string) (n int, err error) {
	reply, err := askShard(tr.Bot, command, "paid ")
	if err == nil {
		_, err = fmt.Sscanf(reply, "paid %d", &n)
	}
	return n, err
}

// trade goes on until the connection fails.
func (tr *trader) trade(dice *rand.Rand) error {
	const goldGraphic, daggerGraphic = 0x0EED, 0x0F52
	if err := tr.Await(func() bool { return tr.Worn(pack.LayerBackpack) != nil }); err != nil {
		return err
	}
	backpack := tr.Worn(pack.LayerBackpack).Serial
	err := tr.Use(backpack)
	for err == nil {
		goods := tr.Select(func(it *bot.Item) bool { return it.Graphic == goldGraphic || it.Graphic == daggerGraphic })
		var it bot.Item
		if len(goods) > 0 {
			it = *goods[dice.IntN(len(goods))]
			if err := tr.Lift(it.Serial, 1+dice.IntN(30)); err != nil {
				return err
			}
		}
		// Paying and pausing with the item on the cursor is what gets cursors into saves.
		var n int
		if n, err = tr.paid(".pay"); err != nil {
			break
		}
		tr.confirmed.Store(int64(n))
		time.Sleep(10 * time.Millisecond)
		before := tr.DragsUndone
		if it.OnGround() {
			err = tr.DropOn(it.Serial, backpack)
		} else {
			err = tr.DropAt(it.Serial, tr.At)
		}
		if tr.DragsUndone == before {
			tr.drags.Add(1)
		}
	}
	return err
}

func TestAKilledShardComesBackConsistent(t *testing.T) {
	t.Parallel()
	program := sharedProgram(t)
	dir := program.Init(map[string]string{
		"lua/market.lua":            crashMarket,
		"content/base/receipt.json": `{ "type": "item", "id": "receipt", "itemId": "0x14F0", "stackable": true, "weight": 0 }`,
	})
	seed := rand.Uint64()
	t.Log("seed", seed)
	dice := rand.New(rand.NewPCG(seed, 0))

	var opening string
	safe := make([]int, 4) // each trader's payments that the shard has reported as saved
	// The kills fall around the first save, and then late enough for there to be payments that must have been kept.
	// The last round only audits.
	for round := range 3 {
		shard := program.Launch(dir)
		admin, traders := shard.Join(bot.Sync, "admin"), make([]*trader, len(safe))
		for i, name := range []string{"alice", "bob", "carol", "dave"} {
			traders[i] = &trader{Bot: shard.Join([]bot.Protocol{bot.UO, bot.Sync}[i%2], name)}
			n, err := traders[i].paid(".paid")
			if err != nil || n < safe[i] {
				t.Fatalf("round %d: %s has %d payments, but %d were saved before the kill (%v)", round, name, n, safe[i], err)
			}
			safe[i] = n
		}
		audit, err := askShard(admin, ".audit", "off by")
		if round == 0 && err == nil {
			opening = audit
			_, err = askShard(admin, ".save", "is saved")
		}
		if err != nil || audit != opening || !strings.HasSuffix(audit, "off by 0, 0, 0") {
			t.Fatalf("round %d: the audit is %q, and was %q at first (%v)", round, audit, opening, err)
		}
		if round == 2 {
			break
		}
		var trading sync.WaitGroup
		for i, tr := range traders {
			trading.Go(func() { _ = tr.trade(rand.New(rand.NewPCG(seed, uint64(i+1)))) })
		}
		if round == 1 {
			for i, tr := range traders {
				eventually(t, "a trader has paid and dragged", func() bool { return tr.confirmed.Load() > 0 && tr.drags.Load() > 0 })
				safe[i] = int(tr.confirmed.Load())
			}
			paidAt := time.Now()
			eventually(t, "the payments are saved", func() bool {
				since := time.Since(paidAt).Seconds()
				return shard.Metrics()["moongate_save_age_seconds"] < since
			})
		}
		time.Sleep(time.Duration(dice.Int64N(int64(1500 * time.Millisecond)))) // picks the moment; any is right
		shard.Kill()
		trading.Wait()
		program.Run("check", "--save", "--dir", dir)
	}
}
