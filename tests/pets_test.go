package tests

import (
	"strconv"
	"testing"
	"time"

	"moongate/host/geo"
	"moongate/host/hosttest"
	"moongate/host/hosttest/bot"
	"moongate/host/pack"
	"moongate/host/world"
)

// greyHorse makes the first player a master tamer, and returns the id of a wild horse that waits beside them.
const greyHorse = `local me = session.all()[1].player
	require("lib.skills").set(me, "animal_taming", 100)
	local horse = mobile.spawn("horse", { x = me.x + 1, y = me.y })
	horse.body = 0xE2
	ai.order(horse, { kind = "stay" })
	return horse.id`

func mountOf(p *hosttest.Player, rider world.Serial) (graphic uint16) {
	for _, it := range p.Select(func(it *bot.Item) bool { return it.Wearer == rider && it.Layer == pack.LayerMount }) {
		graphic = it.Graphic
	}
	return graphic
}

func TestAHorseIsTamedRiddenAndThereAfterARestart(t *testing.T) {
	t.Parallel()
	hosttest.EachProtocol(t, func(t *testing.T, protocol bot.Protocol) {
		const grey = uint16(0x3EA0)
		s := hosttest.Start(t, hosttest.Options{Systems: true})
		ann := s.Join(protocol, "ann")
		id, _ := strconv.Atoi(s.Eval(greyHorse))
		horse, bob := world.Serial(id), s.Join(protocol, "bob")
		sees := func(when string, mount uint16) {
			t.Helper()
			s.Tick(1)
			for _, p := range []*hosttest.Player{ann, bob} {
				shown(t, "the mount "+when, mountOf(p, ann.Self), mount)
				shown(t, "the horse itself "+when, p.Mobiles[horse] != nil, mount == 0)
			}
		}
		sees("at first", 0)
		ann.Must(ann.OpenMenu(horse))
		ann.Must(ann.Pick("Tame"))
		s.Advance(10 * time.Second)
		ann.Must(ann.Use(horse))
		sees("when ridden", grey)
		ann.Walk(geo.East, 3)

		s.Restart()
		ann, bob = s.Join(protocol, "ann"), s.Join(protocol, "bob")
		ann.Must(ann.AskPaperdoll(ann.Self))
		sees("after a restart", grey)
		ann.Must(ann.Use(ann.Self))
		sees("on foot", 0)
		shown(t, "where the horse is", bob.Mobiles[horse].At, ann.At)
	})
}

// petKeeper gives the first player a follower of each kind, in each state, and a command that describes them.
const petKeeper = `
local function each(fn)
  for _, creature in ipairs(pack.vars().kept) do fn(creature) end
end

command.register { name = "keep", role = "player", run = function(ctx)
  local me, kept = ctx.player, {}
  for i, id in ipairs { "horse", "llama", "pack_horse", "rat", "hired_fighter" } do
    kept[i] = mobile.spawn(id, me.place)
    if i < 5 then require("pets:lib.pets").adopt(me, kept[i]) end
  end
  me:give("gold", 500)
  require("pets:lib.mounts").mount(me, kept[1])
  require("pets:lib.stables").leave(me, kept[2])
  require("pets:lib.hirelings").hire(me, kept[5])
  item.spawn("hay", kept[3].backpack, 7)
  ai.order(kept[4], { kind = "stay" })
  pack.vars().kept = kept
end }

command.register { name = "kept", run = function(ctx)
  local words = {}
  each(function(c)
    words[#words + 1] = c.deleted and "gone" or (ai.master(c) and "" or "wild ") .. (c.stowed and "stowed" or "out")
  end)
  local hay = 0
  for it in item.each("hay") do hay = hay + it.amount end
  ctx:reply(table.concat(words, ", ") .. "; hay " .. hay)
end }`

func TestPetsOutlastTheirPackBeingOff(t *testing.T) {
	t.Parallel()
	const whole = "stowed, stowed, out, out, out; hay 7"
	s := hosttest.Start(t, hosttest.Options{
		Systems: true,
		Files:   map[string]string{"lua/keeper.lua": petKeeper},
		Set:     []string{"packs.pets.hunger_seconds=2", "packs.pets.wage_seconds=20", "packs.pets.follower_slots=6"},
	})
	p := s.Join(bot.UO, "ann")
	p.Command(".keep")
	s.Write("moongate.toml", "[packs.pets]\nenabled = false\n")
	s.Reload()
	shown(t, "the pack", s.Eval(`return pack.version("pets")`), "nil")
	s.Advance(30 * time.Second) // enough to starve a pet and to end a hire
	p.Must(p.Logout())
	s.Advance(time.Second)
	s.Restart()
	p = s.Join(bot.UO, "ann")

	s.Write("moongate.toml", "[packs.pets]\nenabled = true\n")
	s.Reload()
	s.Advance(time.Second)
	consoleSays(t, s, world.RoleGM, "kept", whole)
	shown(t, "the slots", s.Eval(`local me = session.all()[1].player return me.followers, me.max_followers`), "5 6")
	p.Must(p.Use(p.Self))
	s.Eval(`require("pets:lib.stables").claim(session.all()[1].player, pack.vars().kept[2])`)
	consoleSays(t, s, world.RoleGM, "kept", "out, out, out, out, out; hay 7")
	s.Advance(30 * time.Second)
	consoleSays(t, s, world.RoleGM, "kept", "wild out, wild out, wild out, wild out, gone; hay 7")
}

func TestARiderGetsDownWhileThePackIsOff(t *testing.T) {
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{Systems: true, Files: map[string]string{"lua/keeper.lua": petKeeper}})
	p := s.Join(bot.UO, "ann")
	p.Command(".keep")
	s.Write("moongate.toml", "[packs.pets]\nenabled = false\n")
	s.Reload()
	p.Must(p.Use(p.Self))
	s.Tick(1)
	shown(t, "the mount", mountOf(p, p.Self), uint16(0))
	s.Write("moongate.toml", "")
	s.Reload()
	s.Tick(2)
	shown(t, "the horse", s.Eval(`local horse = pack.vars().kept[1] return horse.stowed, ai.master(horse).name`), "false ann")
}

const leftBehindVerbs = `
verb("settle", function(me)
  pack.vars().house = require("housing:lib.houses.placement").build("reed_cottage", { x = 99, y = 199, z = 0, map = 0 }, me)
  require("guilds:lib.guilds").found(me, "Oak", "OAK")
  save.now()
end)
verb("left", function()
  local horses = 0
  for each in mobile.each("horse") do horses = horses + (each.vars.pet and 1 or 0) end
  return ("%d horse, %d guild, %s"):format(horses, #require("guilds:lib.guilds").all(), pack.vars().house.vars.owner_id and "owned" or "ownerless")
end)`

func TestACharacterDeletedInAnotherWorldLeavesNothingWaiting(t *testing.T) {
	t.Parallel()
	c := startCluster(t, map[string]string{"lua/travel.lua": travelFiles["lua/travel.lua"] + leftBehindVerbs}, "first", "west")
	first, west := c.Nodes[0], c.Nodes[1]
	nora := enterWorld(t, first, bot.Sync, "Nora")
	nora.run("ride")
	nora.run("settle")
	nora.leave(west)
	c.Await("the arrival", func() bool { return saved(t, west, "SELECT count(*) FROM mobiles WHERE account = 'Nora'") == "1" })
	sam := enterWorld(t, first, bot.UO, "Sam")
	sam.want("left", "1 horse, 1 guild, owned")
	nora = chooseWorld(t, west, bot.Sync, "Nora")
	nora.must(nora.Delete(0))
	c.Await("the clearing up", func() bool { return sam.run("left") == "0 horse, 0 guild, ownerless" })
}

func TestADeletedCharacterLeavesNoPetStowed(t *testing.T) {
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{Systems: true, Files: map[string]string{"lua/keeper.lua": petKeeper}})
	p := s.Join(bot.Sync, "ann")
	p.Command(".keep")
	p.Must(p.Logout())
	s.Advance(time.Second)
	consoleSays(t, s, world.RoleGM, "kept", "stowed, stowed, stowed, out, stowed; hay 7")
	b := s.Dial(bot.Sync)
	p.Must(b.Login("ann", hosttest.Password))
	p.Must(b.Delete(0))
	consoleSays(t, s, world.RoleGM, "kept", "gone, gone, gone, wild out, gone; hay 0")
}

// petChurn takes a horse round and round: ridden, on foot, stabled and claimed. The audit adds up what each step changes.
const petChurn = `
local mounts, stables = require("pets:lib.mounts"), require("pets:lib.stables")

command.register { name = "churn", run = function(ctx)
  local me, vars = ctx.player, pack.vars()
  vars.gold, vars.fees = me:count("gold") + 9000, 0
  me:give("gold", 9000)
  vars.horse = stables.sell(me, "horse", 0)
  timer.every(0.1, function()
    if mounts.of(me) then mounts.dismount(me)
    elseif vars.horse.stowed then stables.claim(me, vars.horse)
    elseif dice.chance(0.5) then mounts.mount(me, vars.horse)
    elseif stables.leave(me, vars.horse) then vars.fees = vars.fees + stables.FEE end
  end)
  wait(0.5)
  ctx:reply("churning " .. tostring(save.now().ok))
end }

command.register { name = "audit", run = function(ctx)
  local me, vars = ctx.player, pack.vars()
  local horse, places = vars.horse, 0
  for _, there in ipairs { not horse.stowed, horse.vars.stabled == true, me:wearing("mount") ~= nil } do
    places = places + (there and 1 or 0)
  end
  ctx:reply(("%d horse in %d place, %d gold lost"):format(#ai.followers(me), places, vars.gold - vars.fees - me:count("gold")))
end }`

func TestAKilledShardHasEachPetInOnePlace(t *testing.T) {
	t.Parallel()
	program := sharedProgram(t)
	dir := program.Init(map[string]string{"lua/churn.lua": petChurn})
	shard := program.Launch(dir)
	if _, err := askShard(shard.Join(bot.Sync, "admin"), ".churn", "churning true"); err != nil {
		t.Fatal(err)
	}
	shard.Kill()
	audit, err := askShard(program.Launch(dir).Join(bot.Sync, "admin"), ".audit", "gold lost")
	if err != nil || audit != "1 horse in 1 place, 0 gold lost" {
		t.Fatalf("the audit is %q (%v)", audit, err)
	}
}
