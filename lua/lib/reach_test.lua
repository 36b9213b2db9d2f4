local combat = require("lib.combat")
local locks = require("lib.locks")

-- Open ground on either side of a wall of the town.
local function wall()
  for y = 160, 185 do
    for x = 120, 160 do
      local north, south = terrain.standing { x = x, y = y - 1 }, terrain.standing { x = x, y = y + 1 }
      local tile = terrain.tiles({ x = x, y = y })[2]
      if north and south and tile and tile.name:find("^stone.wall") then
        return north, south
      end
    end
  end
end

local function beside(who, dx, dz)
  return { x = who.x + dx, y = who.y, z = who.z + (dz or 0), map = who.map }
end

test.case("a wall that comes between two traders ends the trade", function()
  local north, south = wall()
  local ann, ben = test.player { at = north }, test.player { at = north }
  local cloak = ann.mobile:give("cloak")
  assert(ann:lift(cloak))
  ann:drop(ben.mobile)
  ben.mobile:move_to(south)
  assert(ann.mobile.trade_partner)
  test.advance(2)
  ann:accept_trade()
  ben:accept_trade()
  test.equal({ cloak.container, ann.mobile.trade_partner }, { ann.mobile.backpack })
end)

test.case("a keyword goes to the nearest who is not behind a wall", function()
  local north, south = wall()
  local player, heard = test.player { at = north }, {}
  mobile.spawn("banker", south)
  require("lib.keywords").on("psst", { template = "banker", range = 4 }, function(e)
    heard[#heard + 1] = e.listener
  end)
  player:say("psst")
  local near = mobile.spawn("banker", north)
  player:say("psst")
  test.equal(heard, { near })
end)

test.case("another floor is out of reach of hands and blades, but not of arrows", function()
  local player = test.player()
  local me = player.mobile
  local shelf, attic = item.spawn("cloak", beside(me, 1, 16)), item.spawn("bag", beside(me, 1, 20))
  test.equal({ me:reaches(shelf), me:reaches(attic) }, { true, false, "too_far" })
  test.equal({ player:lift(attic), player:use(attic) }, { false, { "That is too far away." } })
  local above = test.player().mobile
  above:move_to(attic.place)
  test.equal({ combat.in_reach(me, above, 1), (combat.in_reach(me, above, 10)) }, { false, true })
  assert(player:lift(shelf))
  player:drop(above)
  test.equal(me.trade_partner, nil)
end)

test.case("reach is a rule", function()
  local player = test.player()
  local cloak = item.spawn("cloak", beside(player.mobile, 5, 20))
  shard.set_rules { reach_range = 5, reach_height = 20 }
  assert(player:lift(cloak) and player:drop(beside(player.mobile, 5)))
  shard.set_rules { reach_range = 1 }
  test.equal(player:lift(item.spawn("cloak", beside(player.mobile, 2))), false)
end)

local function away_with_sword(from_bank)
  local player = test.player()
  local box = item.spawn("chest", player.mobile.place)
  if from_bank then
    mobile.spawn("banker", player.mobile.place)
    player:say("bank")
    box = player.mobile:wearing("bank")
  else
    player:use(box)
  end
  local sword = item.spawn("longsword", box)
  assert(player:lift(sword) and not player:drop { x = 100, y = 100 })
  test.equal(sword.container, box)
  assert(player:lift(sword))
  test.equal(player:walk("east", 11), 11)
  return player, sword
end

for name, from_bank in pairs { ["a bank box"] = true, ["a chest"] = false } do
  test.case("a refused drop is no deposit in " .. name .. " far away", function()
    local player, sword = away_with_sword(from_bank)
    player:drop { x = 100, y = 100 }
    test.equal(sword.container, player.mobile.backpack)
  end)

  test.case("dying is no deposit in " .. name .. " far away", function()
    local player, sword = away_with_sword(from_bank)
    combat.kill(player.mobile)
    test.equal(sword.container.template.id, "corpse")
  end)
end

test.case("nothing goes into a locked chest, by a drop or by going back", function()
  local player = test.player()
  local chest = item.spawn("chest", player.mobile.place)
  local sword = item.spawn("longsword", chest)
  player:use(chest)
  assert(player:lift(sword))
  chest:set_param("lock", "shut")
  locks.set(chest, true)
  test.equal({ player:drop(chest), sword.container }, { false, player.mobile.backpack })
  assert(player:heard("That is locked."))
end)

test.case("item_drop hears of every drop, and can refuse it", function()
  local player, other = test.player(), test.player()
  local me, seen = player.mobile, {}
  local cloak, bag = me:give("cloak"), me:give("bag")
  events.on("item_drop", function(e)
    seen[#seen + 1] = { e.target or false, e.container or false, e.place.x }
    return false
  end)
  for _, place in ipairs { beside(me, 1), bag, me, other.mobile } do
    assert(player:lift(cloak))
    test.equal({ player:drop(place), cloak.container }, { false, me.backpack })
  end
  test.equal(seen, {
    { false, false, me.x + 1 }, { bag, bag, me.x }, { me, me.backpack, me.x }, { other.mobile, false, other.mobile.x },
  })
end)

test.case("snooping: a grant to open is no grant to lift, nor to reach further", function()
  local thief, mark = test.player(), test.player().mobile
  local cloak = mark:give("cloak")
  test.equal(thief:use(mark.backpack), { "That does not belong to you." })
  local granted = { open = true }
  events.on("item_access", function(e)
    if e.refusal == "not_yours" and granted[e.action] then
      e.allowed = true
    end
  end)
  granted.lift = true
  test.equal(thief:lift(cloak), false, "before the backpack is open")
  granted.lift = nil
  test.equal({ thief:use(mark.backpack), thief:lift(cloak) }, { {}, false })
  granted.lift = true
  test.equal(thief:lift(mark.backpack), false)
  mark:move_to(beside(mark, 5))
  test.equal(thief:lift(cloak), false)
  mark:move_to(thief.mobile.place)
  assert(thief:lift(cloak) and thief:drop(thief.mobile.backpack))
end)

test.case("a pack animal serves its owner alone, within its own limit", function()
  local owner, stranger = test.player(), test.player()
  local mule = mobile.spawn("banker", owner.mobile.place)
  mule.vars.owner = owner.mobile
  mule.backpack:set_param("max_weight", 1000)
  events.on("item_access", function(e)
    if e.refusal == "not_yours" and e.item.holder.vars.owner == e.player then
      e.allowed = true
    end
  end)
  local heap = item.spawn("hides", mule.place, 400)
  owner:use(mule.backpack)
  assert(owner:lift(heap) and owner:drop(mule.backpack))
  assert(owner:lift(item.spawn("hides", mule.place, 400)) and not owner:drop(mule.backpack))
  assert(owner:lift(heap, 300) and not owner:drop(owner.mobile.backpack))
  test.equal(mule:count("hides"), 400)
  test.equal({ stranger:use(mule.backpack), stranger:lift(heap) }, { { "That does not belong to you." }, false })
end)

test.case("a secure chest shuts out someone who already has it open", function()
  local player = test.player()
  local chest = item.spawn("chest", player.mobile.place)
  local bag = item.spawn("bag", chest)
  local sword = item.spawn("longsword", bag)
  events.on("item_access", function(e)
    if e.outermost.vars.secure then
      e.allowed = false
    end
  end)
  player:use(chest)
  player:use(bag)
  chest.vars.secure = true
  test.equal({ player:lift(sword), player:lift(chest) }, { false, false })
  test.equal({ player.mobile:reaches(sword) }, { false, "not_yours" })
  assert(player:lift(player.mobile:give("cloak")) and not player:drop(sword))
  chest.vars.secure = nil
  assert(player:lift(sword))
end)

test.case("staff can be let into a bank box from afar and move what is fixed, but not into a trade", function()
  local gm, ann, ben = test.player(), test.player(), test.player()
  events.on("item_access", function(e)
    e.allowed = e.allowed or e.player == gm.mobile
  end)
  local bank = ann.mobile:wear("bank_box")
  local sword = item.spawn("longsword", bank)
  gm.mobile:move_to(beside(ann.mobile, 8))
  gm.mobile:open(bank)
  assert(gm:lift(sword) and gm:drop(gm.mobile.backpack))
  assert(gm:lift(sword) and gm:drop(bank))
  assert(gm:lift(item.spawn("ankh", ann.mobile.place)) and gm:drop(gm.mobile.place))
  gm.mobile:move_to(ben.mobile.place)
  local cloak = ben.mobile:give("cloak")
  assert(ben:lift(cloak))
  ben:drop(gm.mobile)
  test.equal({ cloak.container.template.id, gm:lift(cloak) }, { "trade_box", false })
end)
